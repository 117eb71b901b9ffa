import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { zipFunctions } from '@netlify/zip-it-and-ship-it';
import { parse } from 'smol-toml';
import { bundleFunctions } from '#local/bundle-functions.ts';
import { inProject } from '#local/project.ts';

/** Hands the bundles in `folder` to Netlify's packager as netlify.toml says. */
async function packageBundles(folder: string, archiveFormat: 'zip' | 'none') {
  const toml = parse(await readFile(inProject('netlify.toml'), 'utf8'));
  const { node_bundler: nodeBundler } = toml.functions as { node_bundler: 'none' };
  return zipFunctions(join(folder, 'bundles'), join(folder, 'packaged'), {
    archiveFormat,
    basePath: folder,
    config: { '*': { nodeBundler } },
  });
}

/** Bundles the named functions as the build does, and packages them. */
export async function packageFunctions(
  folder: string,
  archiveFormat: 'zip' | 'none',
  names: string[],
) {
  await bundleFunctions(join(folder, 'bundles'), names);
  return packageBundles(folder, archiveFormat);
}

/** esbuild heads each source file's code with its path, and ends with the exports. */
const LIBRARY_CODE = /^\/\/ node_modules\/[^]*?(?=^\/\/ (?:src|db|functions)\/)/gm;

/**
 * What the packager makes of every function. The libraries' code is cut from each bundle first:
 * it holds no `config`, and parsing it for every function takes a minute.
 */
export async function describeAllFunctions(folder: string) {
  const bundles = join(folder, 'bundles');
  await bundleFunctions(bundles);
  for (const name of await readdir(bundles)) {
    const code = await readFile(join(bundles, name), 'utf8');
    await writeFile(join(bundles, name), code.replace(LIBRARY_CODE, ''));
  }
  return packageBundles(folder, 'none');
}
