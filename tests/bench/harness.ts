import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { joinRunningProduct } from '#local/attach.ts';
import { startPostgres } from '#local/real/postgres.ts';
import { closeDatabase } from '#server/database.ts';
import { startProduct } from '#tests/support/server-process.ts';

/** Runs `measure` against the whole product on real PostgreSQL. `db()` and the test helpers work inside it. */
export async function withProduct(
  measure: (origin: string, pid: number) => Promise<void>,
  settings: Record<string, string> = {},
) {
  await using postgres = await startPostgres();
  await using folder = await mkdtempDisposable(join(tmpdir(), 'rampart-bench-'));
  const product = await startProduct({
    ...settings,
    DATA_DIR: folder.path,
    DATABASE_URL: postgres.url,
  });
  try {
    joinRunningProduct(folder.path);
    await measure(product.origin, product.pid);
  } finally {
    await closeDatabase();
    await product.stop();
  }
}

/** Milliseconds that `work` takes. */
export async function timed(work: () => Promise<unknown>) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** The time, to a tenth of a millisecond, that this share of a sample keeps to. */
export function percentile(times: number[], share: number) {
  return Number(times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1]?.toFixed(1));
}
