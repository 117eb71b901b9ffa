import type { Config } from '@netlify/functions';
import { deleteQuestion } from '#modules/questions/contract.ts';
import { retireOne } from '#modules/questions/server/write-questions.ts';
import { serve } from '#server/pipeline.ts';

export default serve(deleteQuestion, retireOne);

export const config: Config = {
  method: 'DELETE',
  path: '/api/admin/quizzes/questions/:questionId',
};
