import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import type { ThreadData } from './embedded.ts';

if (!parentPort) throw new Error('This file runs only as a worker thread.');
const { folder, socket } = workerData as ThreadData;

// Made aside and moved into place, so that an interrupted first start leaves no half of one.
if (!existsSync(folder)) {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  await rename(draft, folder);
}

const db = await PGlite.create(folder, { extensions: { pg_trgm } });
await db.exec("set time zone 'UTC'");
const server = new PGLiteSocketServer({ db, path: socket, maxConnections: 200 });
await server.start();
parentPort.postMessage('started');

await once(parentPort, 'message');
await server.stop();
await db.close();
parentPort.postMessage('stopped');
