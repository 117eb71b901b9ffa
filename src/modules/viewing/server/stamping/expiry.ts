// SEAM
export function removeOldStampedCopies(_now: Date): Promise<void> {
  return Promise.resolve();
}
