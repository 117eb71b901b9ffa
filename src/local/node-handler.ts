import type { RequestListener } from 'node:http';
import type { ServerRequest } from 'srvx';
import { toNodeHandler } from 'srvx/node';
import { log } from '#server/log.ts';

/** Forwarded headers are believed only from the addresses in `trustProxy`. */
export function nodeHandler(
  handle: (request: ServerRequest) => Promise<Response>,
  trustProxy: string[] = [],
): RequestListener {
  const handler = toNodeHandler(
    (request) =>
      handle(request).catch((error: unknown) => {
        log('error', 'server_failed', { error });
        return new Response(null, { status: 500 });
      }),
    { trustProxy },
  );
  return (request, response) => void handler(request, response);
}
