// SEAM
export function loadSampleQuestions(): Promise<void> {
  return Promise.resolve();
}
