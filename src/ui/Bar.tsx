import type { ReactNode } from 'react';

interface Props {
  percent: number;
  /** Leave it out where the figure stands in text beside the bar. */
  label?: string;
  /** A percentage to mark, such as the pass mark. */
  mark?: number;
  /** For a figure that falls short. */
  warns?: boolean;
  /** Its height and margins. */
  className?: string;
}

export function Bar({ percent, label, mark, warns, className = 'h-2' }: Props): ReactNode {
  const meaning = label
    ? { role: 'progressbar', 'aria-label': label, 'aria-valuenow': percent }
    : { 'aria-hidden': true };
  return (
    <div {...meaning} className={`relative rounded bg-outline ${className}`}>
      <div
        className={`h-full rounded ${warns ? 'bg-warning' : 'bg-accent'}`}
        style={{ width: `${percent}%` }}
      />
      {mark !== undefined && (
        <div className="absolute -inset-y-1 w-0.5 bg-ink" style={{ left: `${mark}%` }} />
      )}
    </div>
  );
}
