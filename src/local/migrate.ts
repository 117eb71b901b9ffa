import { sql } from 'drizzle-orm';
import { readMigrationFiles, type MigrationMeta } from 'drizzle-orm/migrator';
import { ensureAdminAccount } from '#modules/auth/server/admin-account.ts';
import { onlyRow, transaction, type Database } from '#server/database.ts';
import { HttpError } from '#server/errors.ts';
import { SetupError } from '#server/settings.ts';
import { inProject } from './project.ts';

const MIGRATION_LOCK = 7_267_278;
const JOURNAL = sql.raw('drizzle.__drizzle_migrations');

export function releasedMigrations(): MigrationMeta[] {
  return readMigrationFiles({ migrationsFolder: inProject('db', 'migrations') });
}

export async function countAppliedMigrations(database: Database): Promise<number> {
  const journal = await database.execute(sql`select 1 where to_regclass('${JOURNAL}') is not null`);
  if (journal.rows.length === 0) return 0;
  const { rows } = await database.execute<{ count: number }>(
    sql`select count(*)::int from ${JOURNAL}`,
  );
  return onlyRow(rows).count;
}

/**
 * Runs `work` in one transaction and one process at a time. The lock is held until the transaction
 * ends, which also works through Neon's pooler. Waiting for it, or building an index, may take long.
 */
export function changeSchema(work: (tx: Database) => Promise<void>): Promise<void> {
  const locked = async (tx: Database): Promise<void> => {
    await tx.execute(sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    await work(tx);
  };
  return transaction(locked, { statementTimeout: Infinity });
}

/**
 * Applies those of `migrations` that are pending, and keeps drizzle's own journal. Its migrator
 * cannot stop at an earlier schema or join a transaction, and a restore needs both.
 */
export async function applyMigrations(tx: Database, migrations: MigrationMeta[]): Promise<void> {
  const applied = await countAppliedMigrations(tx);
  if (applied === 0) {
    await tx.execute(sql`create schema if not exists drizzle`);
    await tx.execute(
      sql`create table if not exists ${JOURNAL} (id serial primary key, hash text not null, created_at bigint)`,
    );
  }
  for (const { sql: statements, hash, folderMillis } of migrations.slice(applied)) {
    for (const statement of statements) await tx.execute(sql.raw(statement));
    await tx.execute(
      sql`insert into ${JOURNAL} (hash, created_at) values (${hash}, ${folderMillis})`,
    );
  }
}

/** Migrates forward, all or nothing and one process at a time, and creates the first admin. */
export async function prepareDatabase(): Promise<void> {
  try {
    await changeSchema((tx) => applyMigrations(tx, releasedMigrations()));
  } catch (error) {
    if (!(error instanceof HttpError)) throw error;
    const reason =
      error.cause instanceof Error && error.cause.message ? `: ${error.cause.message}` : '';
    throw new SetupError(`Cannot connect to the database in DATABASE_URL${reason}.`);
  }
  await ensureAdminAccount();
}
