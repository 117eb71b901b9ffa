import type { ReactNode } from 'react';
import type { Tone } from './Badge.tsx';

/** A message that stays on the page. A `danger` one is announced. */
export function Callout({
  tone = 'accent',
  children,
}: {
  tone?: Tone;
  children: ReactNode;
}): ReactNode {
  return (
    <div
      role={tone === 'danger' ? 'alert' : undefined}
      className={`tone-${tone} rounded border-l-4 px-4 py-3 text-sm`}
    >
      {children}
    </div>
  );
}
