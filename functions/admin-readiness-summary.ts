import type { Config } from '@netlify/functions';
import { getCohortSummary } from '#modules/practice/contract.ts';
import { summariseCohort } from '#modules/practice/server/cohort.ts';
import { serve } from '#server/pipeline.ts';

export default serve(getCohortSummary, summariseCohort);

export const config: Config = { method: 'GET', path: '/api/admin/readiness/:folderId' };
