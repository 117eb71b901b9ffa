import type { ReactNode } from 'react';

interface Props {
  percent: number;
  /** Leave it out where the figure stands in text beside the bar. */
  label?: string;
  /** A percentage to mark, such as the pass mark. */
  mark?: number;
}

export function Bar({ percent, label, mark }: Props): ReactNode {
  const meaning = label
    ? { role: 'progressbar', 'aria-label': label, 'aria-valuenow': percent }
    : { 'aria-hidden': true };
  return (
    <div {...meaning} className="relative h-2 rounded bg-outline">
      <div className="h-full rounded bg-accent" style={{ width: `${percent}%` }} />
      {mark !== undefined && (
        <div className="absolute -inset-y-1 w-0.5 bg-ink" style={{ left: `${mark}%` }} />
      )}
    </div>
  );
}
