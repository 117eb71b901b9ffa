import type { Config } from '@netlify/functions';
import { getDashboard } from '#modules/students/contract.ts';
import { readDashboard } from '#modules/students/server/dashboard.ts';
import { serve } from '#server/pipeline.ts';

export default serve(getDashboard, readDashboard);

export const config: Config = { method: 'GET', path: '/api/student/:studentId/dashboard' };
