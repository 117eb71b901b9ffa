import pg from 'pg';
import { SECOND } from '#contract/durations.ts';

interface Statement {
  query: string;
  params: unknown[];
}

const rawText = { getTypeParser: () => (value: string) => value };

export interface StatementRunner extends AsyncDisposable {
  answer: (request: Request) => Promise<Response>;
}

/** Neon's HTTP protocol: one statement in, rows of raw text out. */
export function createStatementRunner(
  connectionString: string,
  embedded: boolean,
): StatementRunner {
  // PGlite runs one transaction at a time, so waiting for a turn there is no sign of an outage.
  const connectionTimeoutMillis = embedded ? 0 : 5 * SECOND;
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis, max: embedded ? 2 : 10 });
  const ignore = (): void => undefined;
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));

  async function run({ query, params }: Statement): Promise<pg.QueryArrayResult> {
    // A statement with parameters is several messages. PGlite has one session, and lets another
    // connection's messages in between them unless a transaction is open.
    const wrapped = embedded && params.length > 0;
    const client = await pool.connect();
    try {
      if (wrapped) await client.query('begin');
      return await client.query({ text: query, values: params, rowMode: 'array', types: rawText });
    } finally {
      if (wrapped) await client.query('commit');
      client.release();
    }
  }

  return {
    async answer(request) {
      const text = await request.text();
      try {
        const result = await run(JSON.parse(text) as Statement);
        const { command, rowCount, fields, rows } = result;
        return Response.json({ command, rowCount, fields, rows });
      } catch (error) {
        if (!(error instanceof pg.DatabaseError))
          return new Response(String(error), { status: 503 });
        const { message, code, constraint, detail, table, column } = error;
        return Response.json({ message, code, constraint, detail, table, column }, { status: 400 });
      }
    },
    [Symbol.asyncDispose]: () => pool.end(),
  };
}
