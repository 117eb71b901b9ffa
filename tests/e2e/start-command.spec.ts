import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '#local/listen.ts';
import { expect, test } from '#tests/support/browser.ts';
import { launch } from '#tests/support/server-process.ts';

let unused: string;
test.beforeEach(() => {
  unused = join(mkdtempSync(join(tmpdir(), 'rampart-start-')), 'data');
});
test.afterEach(() => {
  rmSync(join(unused, '..'), { recursive: true });
});

async function refusal(settings: Record<string, string>) {
  const run = launch({ PORT: String(await freePort()), DATA_DIR: unused, ...settings });
  expect(await run.exited).toBe(1);
  return run.output().trimEnd();
}

test('a busy port gets one line, and nothing is written', async ({ origin }) => {
  const { port } = new URL(origin);
  expect(await refusal({ PORT: port })).toBe(
    `Port ${port} is already in use. Stop what is using it, or set PORT to another.`,
  );
  expect(existsSync(unused)).toBe(false);
});

test('a bad setting gets one line that names it, and nothing is written', async () => {
  expect(await refusal({ PORT: 'eighty', DATABASE_URL: 'mysql://localhost/x' })).toBe(
    'DATABASE_URL must be a postgres:// address; PORT must be a whole number from 1 to 65535.',
  );
  expect(await refusal({ S3_BUCKET: 'files' })).toMatch(
    /^S3_ACCESS_KEY_ID, S3_SECRET_ACCESS_KEY must be set .*\.$/,
  );
  expect(await refusal({ APP_ENV: 'production' })).toMatch(
    /^APP_SECRET, DATABASE_URL, .* in production\.$/,
  );
  expect(existsSync(unused)).toBe(false);
});

test('a second start on a data folder gets one line, and the first carries on', async ({
  request,
}) => {
  expect(await refusal({ DATA_DIR: process.env.E2E_DATA_DIR ?? '' })).toMatch(
    /^Rampart is already running on .*another folder\.$/,
  );
  expect((await request.get('/api/health')).status()).toBe(200);
});

test('a database that cannot be reached is named', async () => {
  const output = await refusal({
    DATABASE_URL: `postgres://nobody@127.0.0.1:${await freePort()}/none`,
  });
  expect(output.split('\n').at(-1)).toMatch(/^Cannot connect to the database in DATABASE_URL/);
});
