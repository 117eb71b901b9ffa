import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeEach, expect, test, vi } from 'vitest';
import { settings } from '#server/settings.ts';
import { attachToServices } from './attach.ts';
import { lockDataFolder, writePrivateJson } from './data-folder.ts';
import { runningSettingsFile } from './services.ts';

const running = {
  APP_SECRET: 'a secret',
  PUBLIC_URL: 'http://127.0.0.1:4321',
  DATABASE_URL: 'postgres://trial.invalid/rampart',
  S3_ENDPOINT: 'https://trial.invalid',
  S3_BUCKET: 'trial',
  S3_ACCESS_KEY_ID: 'key',
  S3_SECRET_ACCESS_KEY: 'secret',
};
const dataDir = mkdtempSync(join(tmpdir(), 'attach-'));
const lock = lockDataFolder(dataDir);
writePrivateJson(runningSettingsFile(dataDir), running);

beforeEach(() => {
  for (const [name, value] of Object.entries({ ...running, DATA_DIR: dataDir }))
    vi.stubEnv(name, value);
});
afterEach(() => vi.unstubAllEnvs());
afterAll(() => {
  lock[Symbol.dispose]();
  rmSync(dataDir, { recursive: true });
});

test.each([
  ['DATABASE_URL', 'postgres://live.invalid/rampart'],
  ['S3_ENDPOINT', 'https://live.invalid'],
  ['S3_BUCKET', 'live'],
])('a command does not join a running product that has another %s', async (name, value) => {
  vi.stubEnv(name, value);
  await expect(attachToServices()).rejects.toThrow(`with another ${name}.`);
});

test('a command takes what its settings leave unset from the running product', async () => {
  vi.stubEnv('DATABASE_URL', '');
  await using _services = await attachToServices();
  expect(settings().DATABASE_URL).toBe(running.DATABASE_URL);
});
