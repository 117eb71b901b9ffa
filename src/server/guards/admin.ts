import { and, eq, gt } from 'drizzle-orm';
import { adminSessions } from '#db/schema/auth.ts';
import type { Call } from '../call.ts';
import { readCookie } from '../cookies.ts';
import { db } from '../database.ts';
import { hashToken } from '../tokens.ts';
import { readDeviceId } from './device.ts';

export interface AdminLogin {
  sessionHash: string;
  remembered: boolean;
}

export async function findAdminLogin(call: Call): Promise<AdminLogin | undefined> {
  const token = readCookie(call, 'admin');
  if (!token) return undefined;
  const [session] = await db()
    .select()
    .from(adminSessions)
    .where(
      and(eq(adminSessions.tokenHash, hashToken(token)), gt(adminSessions.expiresAt, call.now)),
    );
  if (!session) return undefined;
  const remembered = session.deviceId !== null;
  if (remembered && session.deviceId !== (await readDeviceId(call))) return undefined;
  return { sessionHash: session.tokenHash, remembered };
}
