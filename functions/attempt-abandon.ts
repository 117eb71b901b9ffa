import type { Config } from '@netlify/functions';
import { abandonAttempt } from '#modules/exams/contract.ts';
import { abandon } from '#modules/exams/server/finish.ts';
import { serve } from '#server/pipeline.ts';

export default serve(abandonAttempt, abandon);

export const config: Config = { method: 'POST', path: '/api/attempts/:attemptId/abandon' };
