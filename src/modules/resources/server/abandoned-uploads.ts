// SEAM
export function removeAbandonedUploads(_now: Date): Promise<void> {
  return Promise.resolve();
}
