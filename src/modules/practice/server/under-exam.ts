import { and, eq, inArray } from 'drizzle-orm';
import { attempts } from '#db/schema/exams.ts';
import { db } from '#server/database.ts';

/** The questions of the mock tests that the student is sitting. Practice must not give them away. */
export async function questionsUnderExam(studentId: number): Promise<Set<number>> {
  const running = await db()
    .select({ items: attempts.items })
    .from(attempts)
    .where(
      and(
        eq(attempts.studentId, studentId),
        eq(attempts.status, 'running'),
        inArray(attempts.kind, ['test', 'exam']),
      ),
    );
  return new Set(running.flatMap(({ items }) => items.map(({ questionId }) => questionId)));
}
