import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { freePort, LOOPBACK } from '#local/listen.ts';

/** Stands between the product and a service on loopback, as a network that can fail. */
export async function startRelay(address: string) {
  const target = new URL(address);
  const port = await freePort();
  const sockets = new Set<Socket>();
  let isHung = false;

  function carry(from: Socket, to: Socket) {
    sockets.add(from);
    from.on('data', (bytes) => isHung || to.write(bytes));
    from.on('error', () => to.destroy());
    from.on('close', () => {
      sockets.delete(from);
      if (!isHung) to.end();
    });
  }
  const server = createServer({ noDelay: true }, (product) => {
    const service = connect({ host: LOOPBACK, port: Number(target.port), noDelay: true });
    carry(product, service);
    carry(service, product);
  });

  function refuse() {
    server.close();
    for (const socket of sockets) socket.destroy();
  }
  async function mend() {
    refuse();
    isHung = false;
    await once(server.listen(port, LOOPBACK), 'listening');
  }

  await mend();
  return {
    address: address.replace(target.host, `${LOOPBACK}:${port}`),
    /** Drops the open connections and takes no more. */
    refuse,
    /** Keeps connections open and takes new ones, but carries nothing. */
    hang: () => {
      isHung = true;
    },
    mend,
    [Symbol.dispose]: refuse,
  };
}
