import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';

export interface EmbeddedDatabase extends AsyncDisposable {
  url: string;
}

export interface ThreadData {
  folder: string;
  socket: string;
}

/**
 * PGlite blocks its thread for the length of each statement, so it gets one of its own. It asks
 * for no password, so it listens on a socket in a folder that only this user can open.
 */
export async function startEmbeddedDatabase(folder: string): Promise<EmbeddedDatabase> {
  // Node 24 can crash when it frees WebAssembly code in a process with several threads:
  // https://github.com/nodejs/node/issues/66366
  setFlagsFromString('--no-wasm-code-gc');
  const socketFolder = await mkdtemp(join(tmpdir(), 'rampart-'));
  const workerData: ThreadData = { folder, socket: join(socketFolder, '.s.PGSQL.5432') };
  const thread = new Worker(join(import.meta.dirname, 'embedded-thread.ts'), {
    workerData,
    execArgv: [],
  });
  await once(thread, 'message');
  return {
    url: `postgres://postgres@localhost/postgres?host=${encodeURIComponent(socketFolder)}`,
    async [Symbol.asyncDispose]() {
      thread.postMessage('stop');
      await once(thread, 'message');
      await thread.terminate();
      await rm(socketFolder, { recursive: true, force: true });
    },
  };
}
