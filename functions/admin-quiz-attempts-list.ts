import type { Config } from '@netlify/functions';
import { listResults } from '#modules/exams/contract.ts';
import { listAllResults } from '#modules/exams/server/results.ts';
import { serve } from '#server/pipeline.ts';

export default serve(listResults, listAllResults);

export const config: Config = { method: 'GET', path: '/api/admin/quiz-attempts' };
