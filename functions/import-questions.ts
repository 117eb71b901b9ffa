import type { Config } from '@netlify/functions';
import { importQuestions } from '#modules/questions/contract.ts';
import { importIntoBank } from '#modules/questions/server/import-questions.ts';
import { serve } from '#server/pipeline.ts';

export default serve(importQuestions, importIntoBank);

export const config: Config = { method: 'POST', path: '/api/admin/questions/import' };
