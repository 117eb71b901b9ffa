import type { Config } from '@netlify/functions';
import { listOwnEnrollments } from '#modules/students/contract.ts';
import { readOwnEnrollments } from '#modules/students/server/own-courses.ts';
import { serve } from '#server/pipeline.ts';

export default serve(listOwnEnrollments, readOwnEnrollments);

export const config: Config = { method: 'GET', path: '/api/student/:studentId/enrollments' };
