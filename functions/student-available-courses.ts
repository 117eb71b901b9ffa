import type { Config } from '@netlify/functions';
import { listAvailableCourses } from '#modules/students/contract.ts';
import { readAvailableCourses } from '#modules/students/server/own-courses.ts';
import { serve } from '#server/pipeline.ts';

export default serve(listAvailableCourses, readAvailableCourses);

export const config: Config = { method: 'GET', path: '/api/available-courses/:studentId' };
