import type { ReactNode } from 'react';
import type { Folder } from '../schemas.ts';

interface Props {
  folder: Pick<Folder, 'price' | 'originalPrice' | 'hasDiscount' | 'isFree'>;
}

/** What a course costs, with the original price struck through when it is discounted. */
export function Price({ folder }: Props): ReactNode {
  return (
    <span className="inline-flex flex-wrap items-baseline gap-x-2 tabular-nums">
      <span className="font-semibold">{folder.isFree ? 'Free Access' : folder.price}</span>
      {folder.hasDiscount && (
        <span className="font-sans text-sm text-ink-muted">
          <span className="sr-only">was </span>
          <s>{folder.originalPrice}</s>
        </span>
      )}
    </span>
  );
}
