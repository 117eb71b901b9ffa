import type { Config } from '@netlify/functions';
import { resumeOwnAttempt } from '#modules/exams/contract.ts';
import { resumeById } from '#modules/exams/server/read-attempt.ts';
import { serve } from '#server/pipeline.ts';

export default serve(resumeOwnAttempt, resumeById);

export const config: Config = { method: 'POST', path: '/api/attempts/:attemptId/resume' };
