import { and, eq, gt } from 'drizzle-orm';
import { adminSessions } from '#db/schema/auth.ts';
import type { Call } from '../call.ts';
import { readCookie } from '../cookies.ts';
import { db } from '../database.ts';
import { HttpError } from '../errors.ts';
import { hashAdminToken } from '../tokens.ts';
import { readDeviceId } from './device.ts';

export interface AdminLogin {
  sessionHash: string;
  remembered: boolean;
}

export function adminRequired(): HttpError {
  return new HttpError(401, 'admin_required', 'No admin authentication');
}

/** The login with this hash, while it lasts. */
export async function findLiveAdminSession(
  sessionHash: string,
  now: Date,
): Promise<typeof adminSessions.$inferSelect | undefined> {
  const [session] = await db()
    .select()
    .from(adminSessions)
    .where(and(eq(adminSessions.tokenHash, sessionHash), gt(adminSessions.expiresAt, now)));
  return session;
}

export async function findAdminLogin(call: Call): Promise<AdminLogin | undefined> {
  const token = readCookie(call, 'admin');
  if (!token) return undefined;
  const session = await findLiveAdminSession(hashAdminToken(token), call.now);
  if (!session) return undefined;
  const remembered = session.deviceId !== null;
  if (remembered && session.deviceId !== (await readDeviceId(call))) return undefined;
  return { sessionHash: session.tokenHash, remembered };
}
