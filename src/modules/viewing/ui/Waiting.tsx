import type { ReactNode } from 'react';

/** Fills the viewer while there is nothing to show yet. */
export function Waiting({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div role="status" className="m-auto max-w-md p-6 text-center">
      <p className="font-serif text-lg font-semibold">{title}</p>
      {children && <p className="mt-1 text-sm text-ink-muted">{children}</p>}
    </div>
  );
}
