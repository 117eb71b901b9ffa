import type { ReactNode } from 'react';

/** The bar across the top of student and admin pages. Its children are the actions on the right. */
export function AppBar({ brand, children }: { brand: string; children?: ReactNode }): ReactNode {
  return (
    <header className="border-b bg-surface-raised">
      <div className="page flex min-h-14 items-center justify-between gap-3">
        <a href="/" className="truncate py-2 font-serif text-lg font-semibold">
          {brand}
        </a>
        <div className="flex shrink-0 items-center gap-1">{children}</div>
      </div>
    </header>
  );
}
