import type { MouseEventHandler } from 'react';

/** For a button that another may replace in the same spot, where a double tap must not press two. */
export function onSingleTap(action: () => void): MouseEventHandler {
  return ({ detail }) => {
    if (detail <= 1) action();
  };
}
