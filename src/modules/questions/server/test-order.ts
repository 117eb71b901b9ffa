import { eq, sql } from 'drizzle-orm';
import { quizQuestions } from '#db/schema/exams.ts';
import type { Database } from '#server/database.ts';
import { conflict } from '#server/errors.ts';
import { LIMITS } from '../draft.ts';

export async function readOrder(database: Database, quizId: number): Promise<number[]> {
  const rows = await database
    .select({ id: quizQuestions.questionId })
    .from(quizQuestions)
    .where(eq(quizQuestions.quizId, quizId))
    .orderBy(quizQuestions.orderIndex, quizQuestions.questionId);
  return rows.map(({ id }) => id);
}

export function refuseOverfullTest(count: number): void {
  if (count <= LIMITS.questionsInTest) return;
  throw conflict(
    `A test holds at most ${LIMITS.questionsInTest} questions; this would make ${count}.`,
  );
}

/** Numbers the questions from 0, adding those that the test lacks. Lock the test first. */
export async function writeOrder(
  tx: Database,
  quizId: number,
  questionIds: number[],
): Promise<void> {
  refuseOverfullTest(questionIds.length);
  if (questionIds.length === 0) return;
  await tx
    .insert(quizQuestions)
    .values(questionIds.map((questionId, orderIndex) => ({ quizId, questionId, orderIndex })))
    .onConflictDoUpdate({
      target: [quizQuestions.quizId, quizQuestions.questionId],
      set: { orderIndex: sql`excluded.order_index` },
      setWhere: sql`${quizQuestions.orderIndex} <> excluded.order_index`,
    });
}
