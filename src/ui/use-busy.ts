import { useState } from 'react';

/** Whether work is under way, and a way to start it unless it is. The work reports its own failure. */
export function useBusy(): [busy: boolean, start: (work: () => unknown) => void] {
  const [busy, setBusy] = useState(false);
  function start(work: () => unknown): void {
    if (busy) return;
    const pending = work();
    if (!(pending instanceof Promise)) return;
    setBusy(true);
    void pending.finally(() => setBusy(false));
  }
  return [busy, start];
}
