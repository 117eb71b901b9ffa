import { and, eq, inArray, ne, sql, type SQL } from 'drizzle-orm';
import { attempts, isRunning } from '#db/schema/exams.ts';
import { students } from '#db/schema/students.ts';
import { MOCK_KINDS } from '#modules/exams/kinds.ts';
import { db } from '#server/database.ts';

/** The questions of the mock tests that the student is sitting. Nothing may give their keys away. */
export function idsUnderExam(studentId: number, exceptAttemptId = 0): SQL<number[]> {
  const isBeingSat = and(
    eq(attempts.studentId, studentId),
    isRunning,
    inArray(attempts.kind, MOCK_KINDS),
    ne(attempts.id, exceptAttemptId),
  );
  return sql`array(
    select (item ->> 'questionId')::int
    from ${attempts}, jsonb_array_elements(${attempts}.items) as item
    where ${isBeingSat})`;
}

export async function questionsUnderExam(studentId: number): Promise<Set<number>> {
  const [row] = await db()
    .select({ ids: idsUnderExam(studentId) })
    .from(students)
    .where(eq(students.id, studentId));
  return new Set(row?.ids);
}
