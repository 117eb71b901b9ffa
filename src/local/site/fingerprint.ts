import { createHash } from 'node:crypto';
import { glob, readFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { settings } from '#server/settings.ts';
import { bucketSource } from '#server/storage/origin.ts';
import { inProject } from '../project.ts';

const SOURCES = ['src/**', 'public/**', 'db/**', 'astro.config.mjs', 'package-lock.json'];

/** Changes when the source or a setting that reaches the built pages does. */
export async function buildFingerprint(): Promise<string> {
  const { APP_ENV, DEMO_CONTENT, PUBLIC_URL, DATABASE_URL } = settings();
  const { host, pathname } = new URL(DATABASE_URL);
  const hash = createHash('sha256').update(
    JSON.stringify([APP_ENV, DEMO_CONTENT, PUBLIC_URL, host, pathname, bucketSource()]),
  );

  const entries = await Array.fromAsync(glob(SOURCES, { cwd: inProject(), withFileTypes: true }));
  const files = entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  for (const file of files.sort())
    hash.update(relative(inProject(), file)).update(await readFile(file));
  return hash.digest('hex');
}
