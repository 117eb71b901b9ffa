import { DrizzleQueryError } from 'drizzle-orm';

type Fields = Record<string, unknown>;

export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // Drizzle's message lists the statement's parameters, which can be secrets.
  const own = error instanceof DrizzleQueryError ? `Failed statement: ${error.query}` : error.stack;
  return [own, error.cause && describeError(error.cause)].filter(Boolean).join('\nCaused by: ');
}

/** One line of JSON for each event, so that no value can forge a line. */
export function log(
  level: 'info' | 'warn' | 'error',
  event: string,
  { error, ...fields }: Fields = {},
): void {
  const described = error === undefined ? undefined : describeError(error);
  const time = new Date().toISOString();
  console[level](JSON.stringify({ time, level, event, ...fields, error: described }));
}
