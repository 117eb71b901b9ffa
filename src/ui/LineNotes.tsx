import type { ReactNode } from 'react';
import type { Tone } from './Badge.tsx';
import { Callout } from './Callout.tsx';

interface Props {
  title: string;
  tone: Tone;
  notes: { line: number; reason: string }[];
}

/** What an import has to say about lines of its file, if anything. */
export function LineNotes({ title, tone, notes }: Props): ReactNode {
  if (notes.length === 0) return null;
  return (
    <Callout tone={tone}>
      <p className="font-semibold">{title}</p>
      <ul aria-label={title} tabIndex={0} className="mt-1 max-h-40 overflow-y-auto wrap-anywhere">
        {notes.map(({ line, reason }, index) => (
          <li key={index}>
            Line {line}: {reason}
          </li>
        ))}
      </ul>
    </Callout>
  );
}
