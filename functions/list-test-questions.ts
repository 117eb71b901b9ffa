import type { Config } from '@netlify/functions';
import { getTestQuestions } from '#modules/questions/contract.ts';
import { listTestQuestions } from '#modules/questions/server/test-questions.ts';
import { serve } from '#server/pipeline.ts';

export default serve(getTestQuestions, listTestQuestions);

export const config: Config = { method: 'GET', path: '/api/admin/quizzes/:id/questions' };
