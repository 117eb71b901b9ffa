import type { Config } from '@netlify/functions';
import { listStudentAchievements } from '#modules/practice/contract.ts';
import { ownAchievements } from '#modules/practice/server/standing.ts';
import { serve } from '#server/pipeline.ts';

export default serve(listStudentAchievements, ownAchievements);

export const config: Config = { method: 'GET', path: '/api/student-achievements/:studentId' };
