// For a button that another may replace in the same spot, where a double tap must not press two.
import type { MouseEvent, MouseEventHandler } from 'react';

const isSecondTap = ({ detail }: MouseEvent): boolean => detail > 1;

export function onSingleTap(action: () => void): MouseEventHandler {
  return (event) => {
    if (!isSecondTap(event)) action();
  };
}

/** The same for a submit button, which has no handler of its own. */
export function ignoreSecondTap(event: MouseEvent): void {
  if (isSecondTap(event)) event.preventDefault();
}
