// JSON in the browser's storage, which may be full or forbidden. The page works without it.

/** Named, since merely reading `localStorage` can throw. */
type Area = 'localStorage' | 'sessionStorage';

function guarded<Result>(area: Area, work: (storage: Storage) => Result): Result | null {
  try {
    return work(globalThis[area]);
  } catch (error) {
    console.warn('Browser storage could not be used.', error);
    return null;
  }
}

export function readStored(key: string, area: Area = 'localStorage'): unknown {
  return guarded(area, (storage): unknown => JSON.parse(storage.getItem(key) ?? 'null'));
}

/** Null removes the key. False if storage is full or forbidden. */
export function writeStored(key: string, value: unknown, area: Area = 'localStorage'): boolean {
  const written = guarded(area, (storage) => {
    if (value === null) storage.removeItem(key);
    else storage.setItem(key, JSON.stringify(value));
    return true;
  });
  return written ?? false;
}

export function storedKeysUnder(prefix: string): string[] {
  return (guarded('localStorage', Object.keys) ?? []).filter((key) => key.startsWith(prefix));
}

export function removeStoredUnder(prefix: string): void {
  for (const key of storedKeysUnder(prefix)) writeStored(key, null);
}
