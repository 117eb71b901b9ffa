import type { Config } from '@netlify/functions';
import { submitQuizAttempt } from '#modules/exams/contract.ts';
import { submitTestAttempt } from '#modules/exams/server/finish.ts';
import { serve } from '#server/pipeline.ts';

export default serve(submitQuizAttempt, submitTestAttempt);

export const config: Config = { method: 'POST', path: '/api/quiz/:quizId/attempt' };
