import type { Handler } from '#server/pipeline.ts';
import type { getAttempt, resumeOwnAttempt } from '../contract.ts';
import { gradeAttempt } from './grade.ts';
import { loadSitting, presentAttempt, type Sitting } from './present.ts';
import { findOwnAttempt, isOverdue, type AttemptRow } from './records.ts';
import { extendLogin } from './start.ts';

function settle(row: AttemptRow, now: Date): Promise<Sitting> {
  return isOverdue(row, now) ? gradeAttempt(row.id, now) : loadSitting(row);
}

export const readAttempt: Handler<typeof getAttempt> = async ({ call, student, params }) => {
  const row = await findOwnAttempt(student, params.attemptId, call.now);
  return presentAttempt(call, await settle(row, call.now));
};

export const resumeById: Handler<typeof resumeOwnAttempt> = async ({ call, student, params }) => {
  const row = await findOwnAttempt(student, params.attemptId, call.now);
  const sitting = await settle(row, call.now);
  if (sitting.row.status === 'running') await extendLogin(student, row);
  return presentAttempt(call, sitting);
};
