// Counts SQL statements where they enter PostgreSQL, whichever way the driver sent them.
import type { Socket } from 'node:net';
import { join } from 'node:path';
import pg from 'pg';
import { startBridge } from '#local/database/bridge.ts';
import { settings } from '#server/settings.ts';
import { withSettings } from './product.ts';
import { startRelay } from './relay.ts';

/** A simple query, or the execution of a prepared one. */
const STATEMENT_TYPES = ['Q', 'E'];

/** Reads a client's side of the wire protocol, in which only the first message has no type byte. */
function watchMessages(client: Socket, onMessage: (type: string) => void) {
  let pending = Buffer.alloc(0);
  let typeLength = 0;
  client.on('data', (data: Buffer) => {
    pending = Buffer.concat([pending, data]);
    while (pending.length >= typeLength + 4) {
      const end = typeLength + pending.readInt32BE(typeLength);
      if (pending.length < end) return;
      onMessage(pending.toString('latin1', 0, typeLength));
      pending = pending.subarray(end);
      typeLength = 1;
    }
  });
}

async function startProxy(databaseUrl: string, onStatement: () => void) {
  const { host, port, user = '', password, database = '' } = new pg.Client(databaseUrl);
  const relay = await startRelay(
    host.startsWith('/') ? { path: join(host, `.s.PGSQL.${port}`) } : { host, port },
    {
      watch: (client) =>
        watchMessages(client, (type) => {
          if (STATEMENT_TYPES.includes(type)) onStatement();
        }),
    },
  );
  const url = new URL(`postgres://${relay.host}/${database}`);
  Object.assign(url, { username: user, password: password ?? '' });
  return { ...relay, url: url.href };
}

/** Runs `call` and tells how many statements it took, transaction control included. */
type Count = <Answer>(
  call: () => Promise<Answer>,
) => Promise<{ answer: Answer; statements: number }>;

/** Runs `work` with the product's database behind a counting proxy. */
export async function countingStatements<Result>(work: (count: Count) => Promise<Result>) {
  let total = 0;
  using proxy = await startProxy(settings().DATABASE_URL, () => total++);
  // As for a real server: for the embedded one, a bridge adds statements that the product never sent.
  await using bridge = await startBridge(proxy.url, { embedded: false });
  return await withSettings({ DATABASE_URL: proxy.url, LOCAL_DATABASE_BRIDGE: bridge.url }, () =>
    work(async (call) => {
      const before = total;
      const answer = await call();
      return { answer, statements: total - before };
    }),
  );
}
