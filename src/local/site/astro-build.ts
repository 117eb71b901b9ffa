import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { inProject } from '../project.ts';

export class BuildError extends Error {}

/** Builds the pages in a process of their own. A failure carries the end of Astro's output. */
export async function astroBuild(outDir: string, signal?: AbortSignal): Promise<void> {
  const astro = inProject('node_modules', 'astro', 'bin', 'astro.mjs');
  const child = spawn(process.execPath, [astro, 'build', '--outDir', outDir], {
    cwd: inProject(),
    env: { ...process.env, ASTRO_TELEMETRY_DISABLED: '1', NODE_ENV: 'production' },
    stdio: ['ignore', 'ignore', 'pipe'],
    signal,
  });
  let output = '';
  child.stderr.on('data', (chunk: Buffer) => (output += chunk.toString()));
  const [code] = (await once(child, 'close')) as [number | null];
  if (code !== 0) throw new BuildError(stripVTControlCharacters(output).trim().slice(-4000));
}
