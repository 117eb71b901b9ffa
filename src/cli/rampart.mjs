#!/usr/bin/env node
// The package's own command. Plain JavaScript, because Node strips no types inside node_modules.
import {
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = join(dirname(fileURLToPath(import.meta.url)), '..', '..');

/** npm leaves these out of every package, so they travel in `template/` under other names. */
const CARRIED = { 'package-lock.json': 'lock.json', '.gitignore': 'gitignore' };

function preparePackage() {
  mkdirSync(join(root, 'template'), { recursive: true });
  for (const [name, alias] of Object.entries(CARRIED))
    copyFileSync(join(root, name), join(root, 'template', alias));
}

/** @param {string} folder */
function init(folder) {
  const site = resolve(folder);
  if (
    existsSync(site) &&
    !(statSync(site).isDirectory() && readdirSync(site).every((name) => name === '.git'))
  ) {
    throw new Error(
      `${site} is not an empty folder. Choose another, so that nothing is overwritten.`,
    );
  }
  /** @type {unknown} */
  const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const { files } = /** @type {{ files: string[] }} */ (manifest);
  for (const name of [
    ...files.filter((name) => name !== 'template'),
    'LICENSE',
    'README.md',
    'package.json',
  ]) {
    cpSync(join(root, name), join(site, name), { recursive: true });
  }
  for (const [name, alias] of Object.entries(CARRIED))
    copyFileSync(join(root, 'template', alias), join(site, name));
  console.log(`Made a Rampart site. To run it:\n\n  cd ${folder}\n  npm start`);
}

try {
  const [command, folder] = process.argv.slice(2);
  if (command === 'prepare-package') preparePackage();
  else if (command === 'init' && folder) init(folder);
  else throw new Error('Usage: rampart init DIR');
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
