import { useSyncExternalStore } from 'react';

function onHashChange(changed: () => void): () => void {
  addEventListener('hashchange', changed);
  return () => removeEventListener('hashchange', changed);
}

/** What follows the # in the address. */
export function useHash(): string {
  return useSyncExternalStore(onHashChange, () => location.hash.slice(1));
}
