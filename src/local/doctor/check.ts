export interface Check {
  /** What holds when it passes. */
  name: string;
  /** What to do when it does not. */
  mend: string;
  /** Throws an error that says what is wrong. */
  run: () => Promise<unknown>;
}

function rootCause(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.cause instanceof Error ? rootCause(error.cause) : error.message || error.name;
}

/** Runs a check and reports it. Returns whether it passed. */
export async function passes(
  { name, mend, run }: Check,
  report: (line: string) => void,
): Promise<boolean> {
  try {
    await run();
    report(`ok      ${name}`);
    return true;
  } catch (error) {
    report(`FAILED  ${name}\n        ${rootCause(error)}\n        To mend it: ${mend}`);
    return false;
  }
}
