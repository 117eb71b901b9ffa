import http from 'node:http';
import https from 'node:https';
import { SECOND } from '#contract/durations.ts';

const IDLE_LIMIT = 4 * SECOND;

const agents = {
  http: new http.Agent({ keepAlive: true, timeout: IDLE_LIMIT }),
  https: new https.Agent({ keepAlive: true, timeout: IDLE_LIMIT }),
};
let lastUsed = 0;

export interface Posted {
  headers: Record<string, string>;
  body: string;
  signal?: AbortSignal;
}

export type Reply = Pick<Response, 'ok' | 'status' | 'text' | 'json'>;

/** Timers stand still while Netlify freezes a function, so the wall clock decides what is idle. */
function dropIdleSockets({ freeSockets }: http.Agent): void {
  if (Date.now() - lastUsed > IDLE_LIMIT) {
    for (const socket of Object.values(freeSockets).flat()) socket?.destroy();
  }
  lastUsed = Date.now();
}

function replyOf(status: number, text: string): Reply {
  return {
    ok: status < 300,
    status,
    text: () => Promise.resolve(text),
    json: () => Promise.resolve(text).then(JSON.parse),
  };
}

/** The part of `fetch` that the Neon driver uses. `fetch` itself took half the CPU of saving an answer. */
export function post(address: string, { headers, body, signal }: Posted): Promise<Reply> {
  const [client, agent] = address.startsWith('https:')
    ? [https, agents.https]
    : [http, agents.http];
  dropIdleSockets(agent);
  return new Promise((resolve, reject) => {
    const options = { method: 'POST', agent, signal, headers };
    const request = client.request(address, options, (response) => {
      const chunks: Buffer[] = [];
      response.on('data', (chunk: Buffer) => chunks.push(chunk)).on('error', reject);
      response.on('end', () => {
        resolve(replyOf(response.statusCode ?? 500, Buffer.concat(chunks).toString()));
      });
    });
    request.on('error', reject).end(body);
  });
}
