import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, test } from 'vitest';
import { freePort } from '#local/listen.ts';
import { inProject } from '#local/project.ts';
import { withoutSettings } from '#tests/support/environment.ts';

const scratch = mkdtempSync(join(tmpdir(), 'rampart-install-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

// As in a user's own shell: nothing of the npm script that runs these tests.
const shell = Object.fromEntries(
  Object.entries(withoutSettings(process.env)).filter(
    ([name]) => !/^(npm_(?!config_registry)|NODE_ENV|VITEST)/.test(name),
  ),
);
const env = {
  ...shell,
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
};

async function run(cwd: string, command: string, ...args: string[]) {
  return (await promisify(execFile)(command, args, { cwd, env })).stdout;
}

const checkout = join(scratch, 'checkout');
const host = join(scratch, 'host');

/** Both sources are installed into one folder in turn, so that their dependencies are unpacked once. */
async function installAndInit(source: string, name: string) {
  const site = join(scratch, name);
  rmSync(join(host, 'node_modules', 'rampart'), { recursive: true, force: true });
  await run(host, 'npm', 'install', source);
  const init = () => run(host, 'npx', '--no', 'rampart', 'init', site);
  expect(await init()).toContain('npm start');
  await expect(init()).rejects.toThrow(/not an empty folder/);
  const ignored = ['--exclude=.git', '--exclude=template'];
  expect(await run(scratch, 'diff', '--recursive', ...ignored, checkout, site)).toBe('');
  return site;
}

async function expectToRun(site: string) {
  const PORT = String(await freePort());
  const server = spawn('npm', ['start'], { cwd: site, env: { ...env, PORT }, detached: true });
  const closed = once(server, 'close');
  let output = '';
  for (const stream of [server.stdout, server.stderr])
    stream.on('data', (chunk: Buffer) => (output += chunk.toString()));
  try {
    await expect
      .poll(() => output.includes('Press Ctrl-C') || server.exitCode !== null, { timeout: 600_000 })
      .toBe(true);
    expect(output).toContain('Rampart is running');
    const origin = `http://127.0.0.1:${PORT}`;
    for (const path of ['/', '/blog', '/admin', '/api/health'])
      expect((await fetch(origin + path)).status, path).toBe(200);
    const [, username, password] = /username (\S+), password (\S+)/.exec(output) ?? [];
    const login = await fetch(`${origin}/api/student-login`, {
      method: 'POST',
      body: JSON.stringify({ username, password }),
    });
    expect(await login.json()).toMatchObject({ success: true });
  } finally {
    // Ctrl-C reaches every process of the group.
    if (server.exitCode === null) process.kill(-server.pid!, 'SIGINT');
    await closed;
  }
  expect(output).toContain('Stopped.');
}

test('a site made from the packed or the git install is the whole project, and npm start runs it', async () => {
  await run(scratch, 'git', 'clone', '--quiet', inProject(), checkout);
  await run(checkout, 'npm', 'pack', '--silent', '--pack-destination', scratch);
  const tarball = readdirSync(scratch).find((name) => name.endsWith('.tgz'))!;
  mkdirSync(host);
  await run(host, 'npm', 'init', '--yes');
  const packed = await installAndInit(join(scratch, tarball), 'packed');

  // Both sites are the checkout byte for byte, so starting one shows that both start.
  const outcomes = await Promise.allSettled([
    expectToRun(packed),
    installAndInit(`git+file://${checkout}`, 'git'),
  ]);
  expect(outcomes.filter(({ status }) => status === 'rejected')).toEqual([]);
});
