import type { Config } from '@netlify/functions';
import { getReview } from '#modules/practice/contract.ts';
import { describeReview } from '#modules/practice/server/review.ts';
import { serve } from '#server/pipeline.ts';

export default serve(getReview, describeReview, { courseOf: ({ params }) => params.folderId });

export const config: Config = { method: 'GET', path: '/api/student/:studentId/review/:folderId' };
