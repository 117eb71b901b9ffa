import { existsSync } from 'node:fs';
import { mkdtemp, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';

export interface EmbeddedDatabase extends AsyncDisposable {
  url: string;
}

/** Made aside and moved into place, so that an interrupted first start leaves no half of one. */
async function initialise(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  await rename(draft, folder);
}

/** PGlite asks for no password, so it listens on a socket in a folder that only this user can open. */
export async function startEmbeddedDatabase(folder: string): Promise<EmbeddedDatabase> {
  if (!existsSync(folder)) await initialise(folder);
  const db = await PGlite.create(folder, { extensions: { pg_trgm } });
  await db.exec("set time zone 'UTC'");
  const socketFolder = await mkdtemp(join(tmpdir(), 'rampart-'));
  const server = new PGLiteSocketServer({
    db,
    path: join(socketFolder, '.s.PGSQL.5432'),
    maxConnections: 200,
  });
  await server.start();
  return {
    url: `postgres://postgres@localhost/postgres?host=${encodeURIComponent(socketFolder)}`,
    async [Symbol.asyncDispose]() {
      await server.stop();
      await db.close();
      await rm(socketFolder, { recursive: true, force: true });
    },
  };
}
