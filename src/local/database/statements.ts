import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import pg from 'pg';
import { SECOND } from '#contract/durations.ts';
import { PING } from '#server/database.ts';

interface Statement {
  query: string;
  params: unknown[];
}

const rawText = { getTypeParser: () => (value: string) => value };

export interface StatementRunner extends AsyncDisposable {
  answer: (request: IncomingMessage, response: ServerResponse) => Promise<void>;
}

/** Neon's HTTP protocol: one statement in, rows of raw text out. */
export function createStatementRunner(
  connectionString: string,
  embedded: boolean,
): StatementRunner {
  // PGlite runs one transaction at a time, so waiting for a turn there is no sign of an outage.
  const connectionTimeoutMillis = embedded ? 0 : 5 * SECOND;
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis, max: embedded ? 2 : 10 });
  // Longer than the caller's patience, so that a hang reaches it as silence.
  const pings = new pg.Pool({ connectionString, connectionTimeoutMillis: 30 * SECOND, max: 1 });
  const ignore = (): void => undefined;
  for (const each of [pool, pings])
    each.on('error', ignore).on('connect', (client) => client.on('error', ignore));

  async function run(
    { query, params }: Statement,
    givenUp: AbortSignal,
  ): Promise<pg.QueryArrayResult> {
    // PGlite is part of this process, and a long transaction would keep it from answering.
    if (embedded && query === PING)
      return { command: 'SELECT', rowCount: 0, oid: 0, fields: [], rows: [] };

    // A statement with parameters is several messages. PGlite has one session, and lets another
    // connection's messages in between them unless a transaction is open.
    const wrapped = embedded && params.length > 0;
    const client = await (query === PING ? pings : pool).connect();
    // A connection that has hung must not keep its place in the pool.
    const hangUp = (): void => void client.end();
    if (!embedded) givenUp.addEventListener('abort', hangUp);
    try {
      if (wrapped) await client.query('begin');
      givenUp.throwIfAborted();
      return await client.query({ text: query, values: params, rowMode: 'array', types: rawText });
    } finally {
      givenUp.removeEventListener('abort', hangUp);
      if (wrapped) await client.query('commit');
      client.release();
    }
  }

  return {
    async answer(request, response) {
      const givenUp = new AbortController();
      response.on('close', () => {
        if (!response.writableEnded) givenUp.abort();
      });
      const reply = (status: number, body: object): void => {
        response.statusCode = status;
        response.end(JSON.stringify(body));
      };
      try {
        const result = await run(JSON.parse(await text(request)) as Statement, givenUp.signal);
        const { command, rowCount, fields, rows } = result;
        reply(200, { command, rowCount, fields, rows });
      } catch (error) {
        if (error instanceof pg.DatabaseError) {
          const { message, code, constraint, detail, table, column } = error;
          reply(400, { message, code, constraint, detail, table, column });
        } else {
          reply(503, { message: String(error) });
        }
      }
    },
    async [Symbol.asyncDispose]() {
      await Promise.all([pool.end(), pings.end()]);
    },
  };
}
