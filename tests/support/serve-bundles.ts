// Serves function bundles from outside the project, where no node_modules can be found.
// Beside their own routes: /run/NAME runs a schedule, and /settled waits for background work.
import { createServer } from 'node:http';
import { basename } from 'node:path';
import { Background } from '#local/background.ts';
import { createRouter, runScheduled, type NetlifyFunction } from '#local/functions.ts';
import { listen, LOOPBACK } from '#local/listen.ts';
import { nodeHandler } from '#local/node-handler.ts';

const functions: NetlifyFunction[] = [];
for (const file of process.argv.slice(2)) {
  const { default: handler, config } = await import(file);
  functions.push({ name: basename(file, '.mjs'), handler, config });
}

const background = new Background([]);
const router = createRouter(functions, background);
const server = createServer(
  { keepAliveTimeout: 0 },
  nodeHandler(async (request) => {
    const [, action, name] = new URL(request.url).pathname.split('/');
    if (action === 'api') return router(request);
    if (action === 'run') await runScheduled(functions.find((loaded) => loaded.name === name)!);
    await background.settled();
    return new Response(null);
  }),
);
process.env.LOCAL_FUNCTIONS_URL = `http://${LOOPBACK}:${await listen(server)}`;
process.send?.(process.env.LOCAL_FUNCTIONS_URL);
process.on('message', () => process.send?.(process.cpuUsage()));
process.on('disconnect', () => process.exit());
