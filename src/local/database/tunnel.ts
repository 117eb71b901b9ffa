import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import pg from 'pg';
import { WebSocketServer, type WebSocket } from 'ws';

const AUTHENTICATED = [82, 0, 0, 0, 8, 0, 0, 0, 0];
const READY_FOR_QUERY = [90, 0, 0, 0, 5, 73];
const TERMINATE = Buffer.from([88, 0, 0, 0, 4]);

/**
 * Signs in for the driver, as Neon's proxy does. The driver's own SCRAM is thousands of WebCrypto
 * calls, which would stall the server just when a class submits at once.
 */
async function connectToPostgres(target: pg.ClientConfig): Promise<Duplex> {
  const client = new pg.Client(target);
  client.on('error', () => undefined);
  await client.connect();
  return client.connection.stream.removeAllListeners('data');
}

function pipeTogether(webSocket: WebSocket, postgres: Duplex): void {
  const drop = (): void => {
    webSocket.close();
    postgres.end();
  };
  webSocket.once('message', () => {
    webSocket.send(Buffer.from([...AUTHENTICATED, ...READY_FOR_QUERY]));
    webSocket.on('message', (data: Buffer) => {
      // The driver waits to be hung up on after its goodbye, which PGlite never does.
      if (data.equals(TERMINATE)) drop();
      else postgres.write(data);
    });
  });
  webSocket.on('close', drop).on('error', drop);
  postgres.on('close', drop).on('error', drop);
  postgres.on('data', (data: Buffer) => {
    webSocket.send(data);
  });
}

export interface Tunnel extends Disposable {
  accept: (request: IncomingMessage, socket: Duplex, head: Buffer) => Promise<void>;
}

/** Neon's WebSocket protocol: PostgreSQL's own bytes, carried in frames. */
export function createTunnel(target: pg.ClientConfig): Tunnel {
  const server = new WebSocketServer({ noServer: true, maxPayload: 0 });
  return {
    async accept(request, socket, head) {
      socket.on('error', () => socket.destroy());
      const postgres = await connectToPostgres(target).catch(() => undefined);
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
