// SEAM
export function loadSampleTemplates(): Promise<void> {
  return Promise.resolve();
}
