import type { Config } from '@netlify/functions';
import { regradeQuestion } from '#modules/exams/contract.ts';
import { regrade } from '#modules/exams/server/regrade.ts';
import { serve } from '#server/pipeline.ts';

export default serve(regradeQuestion, regrade);

export const config: Config = { method: 'POST', path: '/api/admin/regrades/:questionId' };
