import { execFile } from 'node:child_process';
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';

const startAndStop = `
  const { startEmbeddedDatabase } = await import(process.argv[1]);
  await using database = await startEmbeddedDatabase(process.argv[2]);
  console.log(database.url);
`;

// The crash is a rare race, so the test looks for the collection in which it happens.
test('a first start runs no collection of WebAssembly code, which can crash Node', async () => {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'rampart-test-'));

  const { stdout } = await promisify(execFile)(process.execPath, [
    '--trace-wasm-code-gc',
    '--input-type=module',
    `--eval=${startAndStop}`,
    join(import.meta.dirname, 'embedded.ts'),
    join(folder.path, 'postgres'),
  ]);

  expect(stdout).toContain('postgres://');
  expect(stdout).not.toContain('[wasm-gc]');
});
