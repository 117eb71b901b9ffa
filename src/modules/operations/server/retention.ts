import { lt } from 'drizzle-orm';
import { after, DAY } from '#contract/durations.ts';
import { adminSessions, studentSessions } from '#db/schema/auth.ts';
import { backupRuns } from '#db/schema/backups.ts';
import {
  accessLog,
  adminActions,
  callSamples,
  rateLimits,
  securityEvents,
} from '#db/schema/operations.ts';
import { invitations } from '#db/schema/students.ts';
import { db } from '#server/database.ts';

/** Each row goes this many days after the time in its column. */
const RETENTION = [
  [studentSessions.expiresAt, 0],
  [adminSessions.expiresAt, 0],
  [invitations.expiresAt, 0],
  [rateLimits.resetsAt, 0],
  [callSamples.createdAt, 30],
  [backupRuns.createdAt, 90],
  [accessLog.createdAt, 365],
  [securityEvents.createdAt, 365],
  [adminActions.createdAt, 365],
] as const;

export async function pruneExpired(now: Date): Promise<void> {
  for (const [time, days] of RETENTION) {
    await db()
      .delete(time.table)
      .where(lt(time, after(now, -days * DAY)));
  }
}
