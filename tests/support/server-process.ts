import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { freePort } from '#local/listen.ts';
import { inProject } from '#local/project.ts';
import { withoutSettings } from './environment.ts';

function run(file: string, settings: Record<string, string>, args: string[] = []) {
  const child = spawn(process.execPath, [inProject(file), ...args], {
    env: { ...withoutSettings(process.env), FORCE_COLOR: undefined, ...settings },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let output = '';
  const exited = once(child, 'close').then(([code]) => code as number | null);
  const ready = new Promise<boolean>((resolve) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk: Buffer) => {
        output += chunk.toString();
        if (chunk.includes('Press Ctrl-C')) resolve(true);
      });
    }
    void exited.then(() => {
      resolve(false);
    });
  });
  return {
    pid: child.pid!,
    ready,
    exited,
    output: () => output,
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}

/** Runs what `npm start` runs. */
export function launch(settings: Record<string, string>, ...command: string[]) {
  return run('src/cli/launch.mjs', settings, command);
}

/**
 * The whole product on a data folder, ready for a browser. Without the launcher in front of it,
 * `stop` signals the server itself.
 */
export async function startProduct(
  settings: Record<string, string> & { DATA_DIR: string },
  { withLauncher = true } = {},
) {
  const PORT = settings.PORT ?? String(await freePort());
  const server = run(withLauncher ? 'src/cli/launch.mjs' : 'src/cli/start.ts', {
    ...settings,
    PORT,
  });
  if (!(await server.ready)) throw new Error(`The product did not start:\n${server.output()}`);
  return { ...server, port: PORT, origin: `http://127.0.0.1:${PORT}` };
}
