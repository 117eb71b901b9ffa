import type { ReactNode } from 'react';
import { Mark } from './Mark.tsx';

/** The bar across the top of student and admin pages. Its children are the actions on the right. */
export function AppBar({ brand, children }: { brand: string; children?: ReactNode }): ReactNode {
  return (
    <header className="border-b bg-surface-raised">
      <div className="page flex min-h-14 items-center justify-between gap-3">
        <a
          href="/"
          className="flex min-w-0 items-center gap-2.5 py-2 font-serif text-lg font-semibold"
        >
          <span className="max-[22.5rem]:hidden">
            <Mark />
          </span>
          <span className="truncate">{brand}</span>
        </a>
        <div className="flex shrink-0 items-center gap-1">{children}</div>
      </div>
    </header>
  );
}
