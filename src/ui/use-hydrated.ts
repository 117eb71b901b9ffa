import { useSyncExternalStore } from 'react';

const noSubscription = () => (): void => undefined;

/** False in the built HTML, where no handler is attached yet. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    noSubscription,
    () => true,
    () => false,
  );
}
