// SEAM
export function loadSampleTests(): Promise<void> {
  return Promise.resolve();
}
