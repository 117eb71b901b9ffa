import type { MouseEventHandler } from 'react';

/** Next, Submit and Retake follow one another in one spot, where a double tap must not press two. */
export function onSingleTap(action: () => void): MouseEventHandler {
  return ({ detail }) => {
    if (detail <= 1) action();
  };
}
