import { once } from 'node:events';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { getCACertificates, setDefaultCACertificates } from 'node:tls';
import { generate } from 'selfsigned';
import { expect, onTestFinished, test } from 'vitest';
import { post } from './post.ts';

const IP_ADDRESS = 7;

test('over https, as to Neon, it checks the certificate and keeps the connection', async () => {
  const { private: key, cert } = await generate([{ name: 'commonName', value: 'test' }], {
    algorithm: 'sha256',
    extensions: [{ name: 'subjectAltName', altNames: [{ type: IP_ADDRESS, ip: '127.0.0.1' }] }],
  });
  const server = createServer({ key, cert }, (request, response) => {
    request.pipe(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const trusted = getCACertificates();
  onTestFinished(() => {
    setDefaultCACertificates(trusted);
    server.close().closeAllConnections();
  });
  const send = (sent: object) =>
    post(`https://127.0.0.1:${(server.address() as AddressInfo).port}/sql`, {
      headers: {},
      body: JSON.stringify(sent),
      signal: new AbortController().signal,
    });

  await expect(send({})).rejects.toThrow(/self-signed/);

  setDefaultCACertificates([cert]);
  const clientPorts = new Set<number | undefined>();
  server.on('request', ({ socket }) => clientPorts.add(socket.remotePort));
  for (const query of ['select 1', 'دليل'.repeat(50_000)])
    expect(await (await send({ query })).json()).toEqual({ query });
  expect(clientPorts.size).toBe(1);
});
