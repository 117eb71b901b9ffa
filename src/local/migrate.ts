import { sql } from 'drizzle-orm';
import { migrate } from 'drizzle-orm/neon-serverless/migrator';
import { ensureAdminAccount } from '#modules/auth/server/admin-account.ts';
import { withDirectConnection } from '#server/database.ts';
import { HttpError } from '#server/errors.ts';
import { SetupError } from '#server/settings.ts';
import { inProject } from './project.ts';

const MIGRATION_LOCK = 7_267_278;

/** Applies pending migrations, one process at a time, and creates the admin on the first run. */
export async function prepareDatabase(): Promise<void> {
  try {
    await withDirectConnection(async (database) => {
      await database.execute(sql`select pg_advisory_lock(${MIGRATION_LOCK})`);
      await migrate(database, { migrationsFolder: inProject('db', 'migrations') });
      await database.execute(sql`select pg_advisory_unlock(${MIGRATION_LOCK})`);
    });
  } catch (error) {
    if (!(error instanceof HttpError)) throw error;
    const reason =
      error.cause instanceof Error && error.cause.message ? `: ${error.cause.message}` : '';
    throw new SetupError(`Cannot connect to the database in DATABASE_URL${reason}.`);
  }
  await ensureAdminAccount();
}
