import { adminAccount } from '#db/schema/auth.ts';
import { db } from '#server/database.ts';
import { hashPassword, verifyPassword } from '#server/passwords.ts';
import { settings, SetupError } from '#server/settings.ts';

/** `ADMIN_PASSWORD` is only the first password: once the account exists, the setting is ignored. */
export async function ensureAdminAccount(): Promise<void> {
  if ((await db().$count(adminAccount)) > 0) return;
  const { ADMIN_PASSWORD } = settings();
  if (!ADMIN_PASSWORD)
    throw new SetupError('ADMIN_PASSWORD is not set, and there is no admin yet.');
  const passwordHash = await hashPassword(ADMIN_PASSWORD);
  await db().insert(adminAccount).values({ passwordHash }).onConflictDoNothing();
}

export async function isAdminPassword(password: string): Promise<boolean> {
  const [account] = await db().select().from(adminAccount);
  return verifyPassword(password, account?.passwordHash);
}
