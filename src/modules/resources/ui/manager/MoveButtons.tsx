import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '#ui/Button.tsx';
import { withNotice } from '#ui/with-notice.ts';
import type { Resource } from '../../schemas.ts';
import { moveResource } from '../queries.ts';

interface Props {
  resource: Resource;
  /** From 0, among the `total` resources of its course. */
  position: number;
  total: number;
}

export function MoveButtons({ resource: { id, name }, position, total }: Props): ReactNode {
  const moves = [
    { direction: 'up', to: position - 1, Icon: ArrowUp },
    { direction: 'down', to: position + 1, Icon: ArrowDown },
  ];
  return moves.map(({ direction, to, Icon }) => {
    const isAtEnd = to < 0 || to >= total;
    return (
      <IconButton
        key={direction}
        label={`Move ${name} ${direction}`}
        // Not `disabled`, which would drop the keyboard's focus on reaching the end.
        aria-disabled={isAtEnd}
        onClick={() => {
          if (isAtEnd) return;
          void withNotice(moveResource({ params: { id }, body: { position: to } }), {
            failed: ['Update Failed'],
          });
        }}
      >
        <Icon />
      </IconButton>
    );
  });
}
