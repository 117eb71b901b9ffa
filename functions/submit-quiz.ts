import type { Config } from '@netlify/functions';
import { submitQuiz } from '#modules/exams/contract.ts';
import { submitAnyAttempt } from '#modules/exams/server/finish.ts';
import { serve } from '#server/pipeline.ts';

export default serve(submitQuiz, submitAnyAttempt);

export const config: Config = { method: 'POST', path: '/api/submit-quiz' };
