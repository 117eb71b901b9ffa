import { createQuestion } from '#tests/support/questions.ts';
import { ADMIN_ONLY, ENROLLED, type Rows } from './table.ts';

export const rows: Rows = {
  'GET /api/admin/topics': { expect: ADMIN_ONLY },
  'POST /api/questions/:id/report': {
    expect: ENROLLED,
    request: async ({ course }) => ({
      params: { id: (await createQuestion(course.folderId, { topic: 'Ports' })).id },
      body: { comment: 'The key is wrong.' },
    }),
  },
};
