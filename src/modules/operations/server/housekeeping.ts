import { lt } from 'drizzle-orm';
import { adminSessions, studentSessions } from '#db/schema/auth.ts';
import { rateLimits } from '#db/schema/operations.ts';
import { invitations } from '#db/schema/students.ts';
import { removeUnusedImages } from '#modules/blog/server/images.ts';
import { mailWaitingMessages } from '#modules/contact/server/mail.ts';
import { forgetOldSignInFailures } from '#modules/auth/server/lockout.ts';
import { gradeAllOverdue } from '#modules/exams/server/overdue.ts';
import { removeUnusedQuestionImages } from '#modules/questions/server/unused-images.ts';
import { removeAbandonedUploads } from '#modules/resources/server/abandoned-uploads.ts';
import { removeOldStampedCopies } from '#modules/viewing/server/stamping/expiry.ts';
import { restartStalledExtractions } from '#modules/search/server/catch-up.ts';
import { db } from '#server/database.ts';
import type { Handler } from '#server/pipeline.ts';
import type { runHousekeeping } from '../contract.ts';

async function pruneExpired(now: Date): Promise<void> {
  for (const table of [studentSessions, adminSessions, invitations]) {
    await db().delete(table).where(lt(table.expiresAt, now));
  }
  await db().delete(rateLimits).where(lt(rateLimits.resetsAt, now));
}

/** Each chore is idempotent, because Netlify runs a failed job again. */
const CHORES: ((now: Date) => Promise<unknown>)[] = [
  gradeAllOverdue,
  mailWaitingMessages,
  pruneExpired,
  removeUnusedImages,
  forgetOldSignInFailures,
  removeAbandonedUploads,
  removeOldStampedCopies,
  removeUnusedQuestionImages,
  restartStalledExtractions,
];

/** One chore's failure does not stop the others. */
export const doChores: Handler<typeof runHousekeeping> = async ({ call }) => {
  const failures: unknown[] = [];
  for (const chore of CHORES) {
    await chore(call.now).catch((error: unknown) => failures.push(error));
  }
  if (failures.length > 0)
    throw new Error(`${failures.length} chores failed.`, { cause: failures[0] });
  return { success: true };
};
