import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { getCACertificates, setDefaultCACertificates } from 'node:tls';
import { expect, onTestFinished, test } from 'vitest';
import { post } from './post.ts';

/** A key and its self-signed certificate, in one PEM text. */
function loopbackIdentity() {
  const key = ['-newkey', 'rsa:2048', '-nodes', '-keyout', '-'];
  const name = ['-subj', '/CN=test', '-addext', 'subjectAltName=IP:127.0.0.1'];
  return execFileSync('openssl', ['req', '-x509', ...key, ...name], { stdio: 'pipe' }).toString();
}

test('over https, as to Neon, it checks the certificate and keeps the connection', async () => {
  const identity = loopbackIdentity();
  const server = createServer({ key: identity, cert: identity }, (request, response) => {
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

  setDefaultCACertificates([identity]);
  const clientPorts = new Set<number | undefined>();
  server.on('request', ({ socket }) => clientPorts.add(socket.remotePort));
  for (const query of ['select 1', 'دليل'.repeat(50_000)])
    expect(await (await send({ query })).json()).toEqual({ query });
  expect(clientPorts.size).toBe(1);
});
