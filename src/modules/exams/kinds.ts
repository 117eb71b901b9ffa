/** Attempts under exam conditions: a fixed test, or one drawn from an exam template. */
export const MOCK_KINDS = ['test', 'exam'] as const;

export function isMock(kind: string): boolean {
  return MOCK_KINDS.some((mock) => mock === kind);
}
