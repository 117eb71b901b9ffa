// SEAM
export function loadSampleGuides(): Promise<void> {
  return Promise.resolve();
}
