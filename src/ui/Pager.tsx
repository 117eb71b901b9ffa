import type { ReactNode } from 'react';
import type { Paging } from '#client/queries.ts';
import { Button } from './Button.tsx';

/** Its buttons are never `disabled`, which would drop the keyboard's focus at either end. */
export function Pager({
  paging: { total, from, to, previous, next },
  label,
}: {
  paging: Paging;
  label: string;
}): ReactNode {
  if (!previous && !next) return null;
  return (
    <nav aria-label={label} className="mt-4 flex items-center justify-end gap-3">
      <p role="status" className="mr-auto text-sm text-ink-muted tabular-nums">
        {to >= from && `${from}–${to} of ${total}`}
      </p>
      <Button aria-disabled={!previous} onClick={previous}>
        Previous
      </Button>
      <Button aria-disabled={!next} onClick={next}>
        Next
      </Button>
    </nav>
  );
}
