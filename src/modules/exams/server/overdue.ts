// SEAM
export function gradeAllOverdue(_now: Date): Promise<void> {
  return Promise.resolve();
}
