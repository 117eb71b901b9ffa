import type { Config } from '@netlify/functions';
import { orderTestQuestions } from '#modules/questions/contract.ts';
import { reorderTest } from '#modules/questions/server/test-questions.ts';
import { serve } from '#server/pipeline.ts';

export default serve(orderTestQuestions, reorderTest);

export const config: Config = { method: 'PUT', path: '/api/admin/quizzes/:id/question-order' };
