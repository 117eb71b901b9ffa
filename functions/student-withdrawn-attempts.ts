import type { Config } from '@netlify/functions';
import { listWithdrawnAttempts } from '#modules/exams/contract.ts';
import { listWithdrawn } from '#modules/exams/server/withdrawn.ts';
import { serve } from '#server/pipeline.ts';

export default serve(listWithdrawnAttempts, listWithdrawn, {
  courseOf: ({ params }) => params.folderId,
});

export const config: Config = {
  method: 'GET',
  path: '/api/student/:studentId/withdrawn-attempts/:folderId',
};
