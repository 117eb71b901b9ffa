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
const env = Object.fromEntries(
  Object.entries(withoutSettings(process.env)).filter(
    ([name]) => !/^(npm_(?!config_registry)|NODE_ENV|VITEST)/.test(name),
  ),
);

async function run(cwd: string, command: string, ...args: string[]) {
  return (await promisify(execFile)(command, args, { cwd, env })).stdout;
}

async function installAndInit(name: string, source: string) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  await run(folder, 'npm', 'init', '--yes');
  await run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
  expect(await run(folder, 'npx', '--no', 'rampart', 'init', 'site')).toContain('npm start');
  await expect(run(folder, 'npx', '--no', 'rampart', 'init', 'site')).rejects.toThrow(
    /not an empty folder/,
  );
  // The site must stand alone.
  rmSync(join(folder, 'node_modules'), { recursive: true });
  return join(folder, 'site');
}

test('a site made from the packed or the git install is the whole project, and npm start runs it', async () => {
  await run(scratch, 'git', 'clone', '--quiet', inProject(), 'checkout');
  const checkout = join(scratch, 'checkout');
  await run(checkout, 'npm', 'pack', '--silent', '--pack-destination', scratch);
  const tarball = join(
    scratch,
    readdirSync(scratch).find((name) => name.endsWith('.tgz'))!,
  );
  const [packed, fromGit] = await Promise.all([
    installAndInit('packed', tarball),
    installAndInit('git', `git+file://${checkout}`),
  ]);

  // Both are the checkout byte for byte, so starting one shows that both start.
  for (const site of [packed, fromGit]) {
    expect(
      await run(
        scratch,
        'diff',
        '--recursive',
        '--exclude=.git',
        '--exclude=template',
        checkout,
        site,
      ),
    ).toBe('');
  }

  const PORT = String(await freePort());
  const server = spawn('npm', ['start'], { cwd: fromGit, env: { ...env, PORT }, detached: true });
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
});
