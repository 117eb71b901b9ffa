import type { Config } from '@netlify/functions';
import { getCourseProgress } from '#modules/practice/contract.ts';
import { ownProgress } from '#modules/practice/server/progress.ts';
import { serve } from '#server/pipeline.ts';

export default serve(getCourseProgress, ownProgress, { courseOf: ({ params }) => params.folderId });

export const config: Config = {
  method: 'GET',
  path: '/api/student/:studentId/course-progress/:folderId',
};
