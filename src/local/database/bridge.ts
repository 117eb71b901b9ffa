import { createServer } from 'node:http';
import { randomToken } from '#server/tokens.ts';
import { close, listen, LOOPBACK } from '../listen.ts';
import { createStatementRunner } from './statements.ts';
import { createTunnel } from './tunnel.ts';

export interface Bridge extends AsyncDisposable {
  url: string;
}

/** Lets the Neon driver reach any PostgreSQL. Its random path keeps out web pages and other users. */
export async function startBridge(
  connectionString: string,
  { embedded }: { embedded: boolean },
): Promise<Bridge> {
  const path = `/${randomToken()}`;
  const statements = createStatementRunner(connectionString, embedded);
  const tunnel = createTunnel(connectionString, embedded);

  // No idle timeout: a connection closed just as it is reused would fail a statement.
  const server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    if (request.url === path) void statements.answer(request, response);
    else response.writeHead(404).end();
  });
  server.on('upgrade', (request, socket, head) => {
    if (request.url === path) void tunnel.accept(request, socket, head);
    else socket.destroy();
  });

  return {
    url: `http://${LOOPBACK}:${await listen(server)}${path}`,
    async [Symbol.asyncDispose]() {
      tunnel[Symbol.dispose]();
      await close(server);
      await statements[Symbol.asyncDispose]();
    },
  };
}
