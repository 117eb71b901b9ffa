// SEAM
export function loadSamplePosts(): Promise<void> {
  return Promise.resolve();
}
