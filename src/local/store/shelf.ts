import { createHash, randomUUID } from 'node:crypto';
import {
  createReadStream,
  createWriteStream,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
  type ReadStream,
} from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';

export interface Entry {
  key: string;
  blob: string;
  size: number;
  etag: string;
  contentType: string;
  modifiedAt: string;
}

type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Keyed bytes on disk. A key names a small record, swapped in only once its bytes are whole. */
export class Shelf {
  readonly #records: string;
  readonly #blobs: string;

  constructor(folder: string) {
    this.#records = join(folder, 'records');
    this.#blobs = join(folder, 'blobs');
    for (const made of [this.#records, this.#blobs]) mkdirSync(made, { recursive: true });
  }

  #recordOf(key: string): string {
    return join(this.#records, `${encodeURIComponent(key)}.json`);
  }

  find(key: string): Entry | undefined {
    try {
      return JSON.parse(readFileSync(this.#recordOf(key), 'utf8')) as Entry;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
      throw error;
    }
  }

  async list(prefix: string): Promise<Entry[]> {
    return (await readdir(this.#records))
      .map((name) => decodeURIComponent(name.replace(/\.json$/, '')))
      .filter((key) => key.startsWith(prefix))
      .sort()
      .flatMap((key) => this.find(key) ?? []);
  }

  read({ blob }: Entry, range?: { start: number; end: number }): ReadStream {
    return createReadStream(join(this.#blobs, blob), range);
  }

  async write(key: string, contentType: string, bytes: Bytes): Promise<Entry> {
    const blob = randomUUID();
    const file = join(this.#blobs, blob);
    const hash = createHash('md5');
    let size = 0;
    async function* measured(): AsyncGenerator<Uint8Array> {
      for await (const chunk of bytes) {
        hash.update(chunk);
        size += chunk.length;
        yield chunk;
      }
    }
    await pipeline(measured, createWriteStream(file)).catch(async (error: unknown) => {
      await rm(file, { force: true });
      throw error;
    });

    const etag = `"${hash.digest('hex')}"`;
    const entry = { key, blob, size, etag, contentType, modifiedAt: new Date().toISOString() };
    const replaced = this.find(key);
    writeFileSync(`${file}.json`, JSON.stringify(entry));
    renameSync(`${file}.json`, this.#recordOf(key));
    if (replaced) await rm(join(this.#blobs, replaced.blob), { force: true });
    return entry;
  }

  remove(key: string): void {
    const entry = this.find(key);
    if (!entry) return;
    rmSync(this.#recordOf(key));
    rmSync(join(this.#blobs, entry.blob), { force: true });
  }
}
