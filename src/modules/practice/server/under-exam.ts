import { eq, sql, type SQL } from 'drizzle-orm';
import { attempts } from '#db/schema/exams.ts';
import { students } from '#db/schema/students.ts';
import { db } from '#server/database.ts';

/** The questions of the mock tests that the student is sitting. Nothing may give their keys away. */
export function idsUnderExam(studentId: number, exceptAttemptId = 0): SQL<number[]> {
  return sql`array(
    select (item ->> 'questionId')::int
    from ${attempts} as mock, jsonb_array_elements(mock.items) as item
    where mock.student_id = ${studentId} and mock.status not in ('graded', 'abandoned')
      and mock.kind in ('test', 'exam') and mock.id <> ${exceptAttemptId})`;
}

export async function questionsUnderExam(studentId: number): Promise<Set<number>> {
  const [row] = await db()
    .select({ ids: idsUnderExam(studentId) })
    .from(students)
    .where(eq(students.id, studentId));
  return new Set(row?.ids);
}
