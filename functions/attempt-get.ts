import type { Config } from '@netlify/functions';
import { getAttempt } from '#modules/exams/contract.ts';
import { readAttempt } from '#modules/exams/server/read-attempt.ts';
import { serve } from '#server/pipeline.ts';

export default serve(getAttempt, readAttempt);

export const config: Config = { method: 'GET', path: '/api/attempts/:attemptId' };
