import type { Config } from '@netlify/functions';
import { addBankQuestions } from '#modules/questions/contract.ts';
import { addFromBank } from '#modules/questions/server/test-questions.ts';
import { serve } from '#server/pipeline.ts';

export default serve(addBankQuestions, addFromBank);

export const config: Config = { method: 'POST', path: '/api/admin/quizzes/:id/bank-questions' };
