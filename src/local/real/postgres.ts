import { execFileSync } from 'node:child_process';
import { chown, mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import pg from 'pg';
import { condaForgeFolders, findPrograms, versionFolders } from '#cli/programs.mjs';
import { SetupError } from '#server/settings.ts';
import { randomToken } from '#server/tokens.ts';
import { freePort, LOOPBACK } from '../listen.ts';
import { startDaemon } from './daemon.ts';

const NOBODY = 65534;
const isRoot = process.getuid?.() === 0;

function providePrograms(): string {
  const find = (): string | undefined =>
    findPrograms('initdb', versionFolders('/usr/lib/postgresql'))[0];
  // PostgreSQL will not run as root, and another user cannot read an installation in root's home.
  if (!find() && isRoot && findPrograms('apt-get').length > 0) {
    execFileSync('sh', ['-c', 'apt-get update -qq && apt-get install -qq postgresql'], {
      stdio: 'inherit',
    });
  }
  const initdb = find() ?? findPrograms('initdb', condaForgeFolders('postgresql', '17'))[0];
  if (!initdb)
    throw new SetupError('PostgreSQL was not found. Install it, or micromamba, and try again.');
  return dirname(initdb);
}

/** A throwaway PostgreSQL server on loopback. */
export async function startPostgres(): Promise<AsyncDisposable & { url: string }> {
  await using stack = new AsyncDisposableStack();
  const bin = providePrograms();
  const { path: cwd } = stack.use(await mkdtempDisposable(join(tmpdir(), 'rampart-postgres-')));
  const options = isRoot ? { cwd, uid: NOBODY, gid: NOBODY } : { cwd };
  if (isRoot) await chown(cwd, NOBODY, NOBODY);

  const password = randomToken();
  await writeFile(join(cwd, 'password'), password);
  const setUp = [
    '--username=postgres',
    '--pwfile=password',
    '--auth=scram-sha-256',
    '--encoding=UTF8',
    '--locale=C.UTF-8',
  ];
  execFileSync(join(bin, 'initdb'), ['--pgdata=data', '--no-sync', ...setUp], options);

  const port = await freePort();
  const url = `postgres://postgres:${password}@${LOOPBACK}:${port}/postgres`;
  const probe = async (): Promise<void> => {
    const client = new pg.Client(url);
    await client.connect();
    await client.end();
  };
  const args = ['-D', 'data', '-h', LOOPBACK, '-p', String(port), '-k', '', '-c', 'timezone=UTC'];
  stack.use(
    await startDaemon({
      program: join(bin, 'postgres'),
      args,
      options,
      stopSignal: 'SIGINT',
      probe,
    }),
  );

  const started = stack.move();
  return { url, [Symbol.asyncDispose]: () => started.disposeAsync() };
}
