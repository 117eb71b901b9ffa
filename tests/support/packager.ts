import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { zipFunctions } from '@netlify/zip-it-and-ship-it';
import { parse } from 'smol-toml';
import { bundleFunctions } from '#local/bundle-functions.ts';
import { inProject } from '#local/project.ts';

/** Bundles functions as the build does, and hands them to Netlify's packager as netlify.toml says. */
export async function packageFunctions(
  folder: string,
  archiveFormat: 'zip' | 'none',
  names?: string[],
) {
  const toml = parse(await readFile(inProject('netlify.toml'), 'utf8'));
  const { node_bundler: nodeBundler } = toml.functions as { node_bundler: 'none' };
  await bundleFunctions(join(folder, 'bundles'), names);
  return zipFunctions(join(folder, 'bundles'), join(folder, 'packaged'), {
    archiveFormat,
    basePath: folder,
    config: { '*': { nodeBundler } },
  });
}
