import { spawnSync } from 'node:child_process';
import { inProject } from '#local/project.ts';
import { BuildError } from '#local/site/astro-build.ts';
import { SetupError } from '#server/settings.ts';

/** Runs a command to its end. A fault that the operator can mend is printed without a stack. */
export async function runCommand(main: () => Promise<void> | void): Promise<never> {
  try {
    await main();
    process.exit(0);
  } catch (error) {
    if (error instanceof BuildError)
      console.error(`The site could not be built.\n${error.message}`);
    else console.error(error instanceof SetupError ? error.message : error);
    process.exit(1);
  }
}

/** Runs one of the project's tools, and fails if it does. */
export function runTool(tool: string, args: string[] = [], env: Record<string, string> = {}): void {
  const { status } = spawnSync(tool, args, {
    cwd: inProject(),
    stdio: 'inherit',
    env: { ...process.env, ...env },
  });
  if (status !== 0) throw new SetupError(`${[tool, ...args].join(' ')} failed.`);
}

/** Runs a server until Ctrl-C, SIGTERM or the launcher's death, also while it is still starting. */
export function runUntilStopped(
  start: (stack: AsyncDisposableStack, stopping: AbortSignal) => Promise<void>,
): Promise<never> {
  const stop = new AbortController();
  const stopped = new Promise((resolve) => {
    stop.signal.addEventListener('abort', resolve);
  });
  for (const event of ['SIGINT', 'SIGTERM', 'SIGHUP', 'disconnect']) {
    process.on(event, () => {
      stop.abort();
    });
  }
  return runCommand(async () => {
    const stack = new AsyncDisposableStack();
    try {
      await start(stack, stop.signal);
      await stopped;
    } catch (error) {
      if (!stop.signal.aborted) throw error;
    } finally {
      await stack.disposeAsync();
    }
    console.log('Stopped.');
  });
}
