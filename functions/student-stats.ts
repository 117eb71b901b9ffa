import type { Config } from '@netlify/functions';
import { getStudentStats } from '#modules/practice/contract.ts';
import { ownStats } from '#modules/practice/server/standing.ts';
import { serve } from '#server/pipeline.ts';

export default serve(getStudentStats, ownStats);

export const config: Config = { method: 'GET', path: '/api/student-stats/:studentId' };
