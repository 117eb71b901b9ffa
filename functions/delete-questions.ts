import type { Config } from '@netlify/functions';
import { deleteQuestions } from '#modules/questions/contract.ts';
import { retireMany } from '#modules/questions/server/write-questions.ts';
import { serve } from '#server/pipeline.ts';

export default serve(deleteQuestions, retireMany);

export const config: Config = { method: 'POST', path: '/api/admin/questions/bulk-delete' };
