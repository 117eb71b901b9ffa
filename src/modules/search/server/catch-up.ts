// SEAM
export function restartStalledExtractions(_now: Date): Promise<void> {
  return Promise.resolve();
}
