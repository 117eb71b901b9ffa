import { gradeOverdueOf } from '#modules/exams/server/overdue.ts';
import type { Handler } from '#server/pipeline.ts';
import type { getStudentStats, listStudentAchievements } from '../contract.ts';
import { readAchievements, readStats } from './stats.ts';

export const ownStats: Handler<typeof getStudentStats> = async ({ student, call }) => {
  await gradeOverdueOf(student.id, call.now);
  return readStats(student.id, call.now);
};

export const ownAchievements: Handler<typeof listStudentAchievements> = async ({
  student,
  call,
}) => {
  await gradeOverdueOf(student.id, call.now);
  return readAchievements(student.id);
};
