import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { connect, isIP, type Socket } from 'node:net';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';
import { connect as connectTls } from 'node:tls';
import pg from 'pg';
import { WebSocketServer, type WebSocket } from 'ws';

const SSL_REQUEST = Buffer.from([0, 0, 0, 8, 4, 210, 22, 47]);
const TERMINATE = Buffer.from([88, 0, 0, 0, 4]);

async function connectToPostgres(connectionString: string): Promise<Socket> {
  const { host, port, ssl } = new pg.Client({ connectionString }) as Pick<
    pg.Client,
    'host' | 'port'
  > &
    Pick<pg.ClientConfig, 'ssl'>;
  const socket = host.startsWith('/')
    ? connect(join(host, `.s.PGSQL.${port}`))
    : connect({ host, port, noDelay: true });
  await once(socket, 'connect');
  if (!ssl) return socket;

  // The driver leaves encryption to the tunnel, so the tunnel does what `sslmode` asks.
  socket.write(SSL_REQUEST);
  const [reply] = (await once(socket, 'data')) as [Buffer];
  if (reply.toString() !== 'S') {
    socket.destroy();
    throw new Error('The database does not offer TLS.');
  }
  const secure = connectTls({
    ...(ssl === true ? {} : ssl),
    socket,
    host,
    servername: isIP(host) ? undefined : host,
  });
  await once(secure, 'secureConnect');
  return secure;
}

function pipeTogether(webSocket: WebSocket, postgres: Socket): void {
  const drop = (): void => {
    webSocket.close();
    postgres.end();
  };
  webSocket.on('message', (data: Buffer) => {
    // The driver waits to be hung up on after its goodbye, which PGlite never does.
    if (data.equals(TERMINATE)) drop();
    else postgres.write(data);
  });
  webSocket.on('close', drop).on('error', drop);
  postgres.on('close', drop).on('error', drop);
  postgres.on('data', (data) => {
    webSocket.send(data);
  });
}

export interface Tunnel extends Disposable {
  accept: (request: IncomingMessage, socket: Duplex, head: Buffer) => Promise<void>;
}

/** Neon's WebSocket protocol: PostgreSQL's own bytes, carried in frames. */
export function createTunnel(connectionString: string): Tunnel {
  const server = new WebSocketServer({ noServer: true, maxPayload: 0 });
  return {
    async accept(request, socket, head) {
      socket.on('error', () => socket.destroy());
      const postgres = await connectToPostgres(connectionString).catch(() => undefined);
      if (!postgres || socket.destroyed) {
        postgres?.destroy();
        socket.destroy();
        return;
      }
      server.handleUpgrade(request, socket, head, (webSocket) => {
        pipeTogether(webSocket, postgres);
      });
    },
    [Symbol.dispose]() {
      for (const client of server.clients) client.terminate();
    },
  };
}
