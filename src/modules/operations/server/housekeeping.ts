import { removeUnusedImages } from '#modules/blog/server/images.ts';
import { mailWaitingMessages } from '#modules/contact/server/mail.ts';
import { forgetOldSignInFailures } from '#modules/auth/server/lockout.ts';
import { gradeAllOverdue } from '#modules/exams/server/overdue.ts';
import { foldTallies } from '#modules/exams/server/tallies.ts';
import { removeUnusedQuestionImages } from '#modules/questions/server/unused-images.ts';
import { removeAbandonedUploads } from '#modules/resources/server/abandoned-uploads.ts';
import { removeOldStampedCopies } from '#modules/viewing/server/stamping/expiry.ts';
import { restartStalledExtractions } from '#modules/search/server/catch-up.ts';
import { log } from '#server/log.ts';
import type { Handler } from '#server/pipeline.ts';
import type { runHousekeeping } from '../contract.ts';
import { pruneExpired } from './retention.ts';

/** Each chore is idempotent, because Netlify runs a failed job again. */
const CHORES: ((now: Date) => Promise<unknown>)[] = [
  gradeAllOverdue,
  foldTallies,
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
  let failed = 0;
  for (const chore of CHORES) {
    await chore(call.now).catch((error: unknown) => {
      failed++;
      log('error', 'chore_failed', { requestId: call.requestId, chore: chore.name, error });
    });
  }
  if (failed > 0) throw new Error(`${failed} of the chores failed.`);
  return { success: true };
};
