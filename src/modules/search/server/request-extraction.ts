import type { Call } from '#server/call.ts';
import { startJob } from '#server/jobs.ts';
import { log } from '#server/log.ts';
import { runTextExtraction } from '../contract.ts';

/** Starts reading a committed document's text. It never throws: the daily job starts any that were missed. */
export async function requestExtraction(
  resourceId: number,
  call?: Pick<Call, 'origin'>,
): Promise<void> {
  await startJob(runTextExtraction, { resourceId }, call?.origin).catch((error: unknown) => {
    log('error', 'extraction_not_started', { resourceId, error });
  });
}
