import { and, eq, type SQL } from 'drizzle-orm';
import { attempts } from '#db/schema/exams.ts';
import { students } from '#db/schema/students.ts';
import { db } from '#server/database.ts';
import { tryEach } from '#server/try-each.ts';
import { gradeAttempt } from './grade.ts';
import { awaitsGrading } from './records.ts';

/**
 * Grades the overdue attempts that meet a condition on `attempts` and `students`, oldest first,
 * as streaks need. One that fails does not hold up the rest.
 */
export async function gradeOverdue(now: Date, condition?: SQL): Promise<void> {
  const overdue = await db()
    .select({ id: attempts.id })
    .from(attempts)
    .innerJoin(students, eq(students.id, attempts.studentId))
    .where(and(awaitsGrading(now), condition))
    .orderBy(attempts.deadline);
  await tryEach(overdue, ({ id }) => gradeAttempt(id, now));
}

export function gradeOverdueOf(studentId: number, now: Date): Promise<void> {
  return gradeOverdue(now, eq(attempts.studentId, studentId));
}

export function gradeAllOverdue(now: Date): Promise<void> {
  return gradeOverdue(now);
}
