import type { Config } from '@netlify/functions';
import { generateQuiz } from '#modules/practice/contract.ts';
import { courseOfTemplate, drawAndStart } from '#modules/practice/server/generate.ts';
import { serve } from '#server/pipeline.ts';

export default serve(generateQuiz, drawAndStart, {
  courseOf: ({ body }) => courseOfTemplate(body.templateId),
});

export const config: Config = { method: 'POST', path: '/api/generate-quiz' };
