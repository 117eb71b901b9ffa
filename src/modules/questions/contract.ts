import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { folderId, idParams, requiredText, success } from '#contract/fields.ts';

export const getTopics = endpoint({
  route: 'GET /api/admin/topics',
  summary: 'List the topics that are in a blueprint or hold questions, of one course or all',
  access: 'admin',
  query: z.object({ folderId: folderId.optional() }),
  response: z.array(
    z.object({
      id: z.int(),
      folderId: z.string(),
      name: z.string(),
      weight: z.number(),
      questionCount: z.int(),
    }),
  ),
});

export const reportQuestion = endpoint({
  route: 'POST /api/questions/:id/report',
  summary: 'Tell the trainer that a question looks wrong',
  access: 'course-student',
  params: idParams,
  body: z.object({ comment: requiredText(1000) }),
  response: success,
});
