import { createServer } from 'node:http';
import { log } from '#server/log.ts';
import { randomToken } from '#server/tokens.ts';
import { close, listen, LOOPBACK } from '../listen.ts';

/** Stands in for Netlify's build hook: a secret address on loopback that queues a build. */
export class BuildHook implements AsyncDisposable {
  readonly #build: () => Promise<void>;
  readonly #path = `/${randomToken()}`;
  #queue = Promise.resolve();
  #waiting = false;

  readonly #server = createServer((request, response) => {
    const accepted = request.method === 'POST' && request.url === this.#path;
    if (accepted) this.#enqueue();
    response.writeHead(accepted ? 200 : 404).end();
  });

  private constructor(build: () => Promise<void>) {
    this.#build = build;
  }

  /** Call it before the settings are read. A hook that the environment names is left in place. */
  static async start(build: () => Promise<void>): Promise<BuildHook> {
    const hook = new BuildHook(build);
    const port = await listen(hook.#server);
    process.env.NETLIFY_BUILD_HOOK_URL ||= `http://${LOOPBACK}:${port}${hook.#path}`;
    return hook;
  }

  /** One build runs at a time, and all requests made meanwhile share the next. */
  #enqueue(): void {
    if (this.#waiting) return;
    this.#waiting = true;
    this.#queue = this.#queue.then(async () => {
      this.#waiting = false;
      await this.#build().catch((error: unknown) => {
        log('error', 'site_build_failed', { error });
      });
    });
  }

  settled(): Promise<void> {
    return this.#queue;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return close(this.#server);
  }
}
