import { createServer } from 'node:http';
import { expect, test } from 'vitest';
import { close, listen, LOOPBACK } from '#local/listen.ts';
import { nodeHandler } from '#local/node-handler.ts';
import { Caller } from '#tests/support/caller.ts';
import { ADMIN_PASSWORD } from '#tests/support/people.ts';
import { useProduct, withSettings } from '#tests/support/product.ts';

useProduct();

async function addressSeen(trusted: string[]) {
  const server = createServer(
    nodeHandler((request) => Promise.resolve(new Response(request.ip)), trusted),
  );
  const headers = { 'X-Forwarded-For': '198.51.100.1, 203.0.113.7' };
  const response = await fetch(`http://${LOOPBACK}:${await listen(server)}`, { headers });
  return response.text().finally(() => close(server));
}

test('a forwarded address is believed only from a configured proxy, and only its own entry', async () => {
  expect(await addressSeen([])).toBe(LOOPBACK);
  expect(await addressSeen(['192.0.2.1'])).toBe(LOOPBACK);
  expect(await addressSeen([LOOPBACK])).toBe('203.0.113.7');
});

test('behind a TLS proxy, writes from the public address work and cookies are Secure and __Host-', async () => {
  const caller = new Caller();
  const PUBLIC_URL = 'https://training.example.com';
  const signIn = (origin: string) =>
    caller.fetch('/api/verify-password', {
      method: 'POST',
      headers: { origin },
      body: JSON.stringify({ password: ADMIN_PASSWORD, type: 'admin' }),
    });
  await withSettings({ PUBLIC_URL }, async () => {
    expect((await signIn('http://training.example.com')).status).toBe(403);
    const cookies = (await signIn(PUBLIC_URL)).headers.getSetCookie();
    expect(cookies).toHaveLength(2);
    for (const cookie of cookies)
      expect(cookie).toMatch(/^__Host-rampart_\w+=.*; Path=\/; HttpOnly; Secure/);
    expect((await caller.call('GET /api/admin/folders')).status).toBe(200);
  });
});
