import { rm } from 'node:fs/promises';
import { createServer, type RequestListener } from 'node:http';
import { join } from 'node:path';
import { closeDatabase } from '#server/database.ts';
import { loadSettings, settingsSchema } from '#server/settings.ts';
import { randomToken } from '#server/tokens.ts';
import { generatedSecrets, lockDataFolder, writePrivateJson } from './data-folder.ts';
import { startBridge } from './database/bridge.ts';
import type { Router } from './functions.ts';
import { close, listen, LOOPBACK } from './listen.ts';
import { nodeHandler } from './node-handler.ts';
import { BUCKET, createStore } from './store/store.ts';

export interface Services extends AsyncDisposable {
  /** Answers /api and the embedded store, and passes every other request to `pages`. */
  listener: (pages: RequestListener) => RequestListener;
}

interface ServicesOptions {
  dataDir: string;
  publicUrl: string;
  router: Router;
  trustedProxies?: string[];
}

/** The settings of a running product, through which commands reach its services. */
export function runningSettingsFile(dataDir: string): string {
  return join(dataDir, 'running.json');
}

async function provideDatabase(dataDir: string, stack: AsyncDisposableStack): Promise<void> {
  const { env } = process;
  const embedded = !env.DATABASE_URL;
  if (!env.DATABASE_URL) {
    const { startEmbeddedDatabase } = await import('./database/embedded.ts');
    env.DATABASE_URL = stack.use(await startEmbeddedDatabase(join(dataDir, 'postgres'))).url;
  }
  if (!new URL(env.DATABASE_URL).hostname.endsWith('.neon.tech')) {
    env.LOCAL_DATABASE_BRIDGE = stack.use(await startBridge(env.DATABASE_URL, { embedded })).url;
  }
  stack.defer(closeDatabase);
}

function provideStore(dataDir: string, endpoint: string): RequestListener {
  // New for each start: a presigned address is short-lived, and the page renews one that fails.
  const credentials = { accessKeyId: 'rampart', secretAccessKey: randomToken() };
  Object.assign(process.env, {
    LOCAL_STORE: 'true',
    S3_ENDPOINT: endpoint,
    S3_BUCKET: BUCKET,
    S3_ACCESS_KEY_ID: credentials.accessKeyId,
    S3_SECRET_ACCESS_KEY: credentials.secretAccessKey,
  });
  return nodeHandler(createStore(join(dataDir, 'files'), credentials));
}

/**
 * Stands in for each of Neon, S3 and Netlify that the environment does not name, and completes
 * the environment, so that product code and builds find them as they would in production.
 */
export async function startServices({
  dataDir,
  publicUrl,
  router,
  trustedProxies,
}: ServicesOptions): Promise<Services> {
  await using stack = new AsyncDisposableStack();
  const { env } = process;
  stack.use(lockDataFolder(dataDir));
  env.PUBLIC_URL = publicUrl;
  if (env.APP_ENV !== 'production') {
    const secrets = generatedSecrets(dataDir);
    env.APP_SECRET ||= secrets.APP_SECRET;
    env.ADMIN_PASSWORD ||= secrets.ADMIN_PASSWORD;
  }
  await provideDatabase(dataDir, stack);

  // The product calls its own store and jobs here, whatever stands in front of the public port.
  const internal = createServer({ keepAliveTimeout: 0 });
  env.LOCAL_FUNCTIONS_URL = `http://${LOOPBACK}:${await listen(internal)}`;
  stack.defer(() => close(internal));

  const store = env.S3_BUCKET ? undefined : provideStore(dataDir, env.LOCAL_FUNCTIONS_URL);
  const api = nodeHandler(router, trustedProxies);
  const listener: Services['listener'] = (pages) => (request, response) => {
    const { url = '' } = request;
    if (url.startsWith('/api/')) api(request, response);
    else if (store && url.startsWith(`/${BUCKET}/`)) store(request, response);
    else pages(request, response);
  };
  internal.on(
    'request',
    listener((_request, response) => response.writeHead(404).end()),
  );

  loadSettings();
  const names = Object.keys(settingsSchema.shape);
  writePrivateJson(
    runningSettingsFile(dataDir),
    Object.fromEntries(names.map((name) => [name, env[name]])),
  );
  stack.defer(() => rm(runningSettingsFile(dataDir), { force: true }));

  const started = stack.move();
  return { listener, [Symbol.asyncDispose]: () => started.disposeAsync() };
}
