import { useEffect, useRef, type MouseEvent, type ReactNode } from 'react';
import type { Paging } from '#client/queries.ts';
import { Button } from './Button.tsx';

const PENDING = { loading: 'Loading…', failed: 'That page could not be loaded. Try again.' };

/**
 * Goes straight after its list. Its buttons are never `disabled`, which would drop the keyboard's
 * focus at either end.
 */
export function Pager({
  paging: { total, from, to, previous, next, pending },
  label,
}: {
  paging: Paging;
  label: string;
}): ReactNode {
  const nav = useRef<HTMLElement>(null);
  const wasTapped = useRef(false);
  // A tap leads to the top of the new page. The keyboard stays with its focus.
  useEffect(() => {
    const list = nav.current?.previousElementSibling;
    if (wasTapped.current && list && list.getBoundingClientRect().top < 0) list.scrollIntoView();
    wasTapped.current = false;
  }, [from]);

  function turn(event: MouseEvent, go?: () => void): void {
    wasTapped.current = go !== undefined && event.detail > 0;
    go?.();
  }

  if (!previous && !next) return null;
  return (
    <nav ref={nav} aria-label={label} className="mt-4 flex items-center justify-end gap-3">
      <p role="status" className="mr-auto text-sm text-ink-muted tabular-nums">
        {pending ? PENDING[pending] : to >= from && `${from}–${to} of ${total}`}
      </p>
      <Button aria-disabled={!previous} onClick={(event) => turn(event, previous)}>
        Previous
      </Button>
      <Button aria-disabled={!next} onClick={(event) => turn(event, next)}>
        Next
      </Button>
    </nav>
  );
}
