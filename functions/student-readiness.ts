import type { Config } from '@netlify/functions';
import { getReadiness } from '#modules/practice/contract.ts';
import { ownReadiness } from '#modules/practice/server/progress.ts';
import { serve } from '#server/pipeline.ts';

export default serve(getReadiness, ownReadiness, { courseOf: ({ params }) => params.folderId });

export const config: Config = {
  method: 'GET',
  path: '/api/student/:studentId/readiness/:folderId',
};
