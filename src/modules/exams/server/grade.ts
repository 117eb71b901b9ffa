import { and, eq } from 'drizzle-orm';
import { attempts, isRunning } from '#db/schema/exams.ts';
import { rewardAttempt } from '#modules/practice/server/rewards.ts';
import { idsUnderExam } from '#modules/practice/server/under-exam.ts';
import { db, onlyRow, transaction } from '#server/database.ts';
import { found } from '#server/errors.ts';
import type { AttemptAnswer } from '../schemas.ts';
import { isAnswered, isCorrect, percentOf } from '../scoring.ts';
import { mergedWith, newestOf } from './answers.ts';
import { loadPaper } from './paper.ts';
import { loadSitting, type Sitting } from './present.ts';
import { endingAt } from './records.ts';

/** Grades and rewards an attempt once. Whoever comes second gets it as the first left it. */
export async function gradeAttempt(
  attemptId: number,
  now: Date,
  lastAnswers: AttemptAnswer[] = [],
): Promise<Sitting> {
  const thisAttempt = eq(attempts.id, attemptId);
  const graded = await transaction(async (tx): Promise<Sitting | undefined> => {
    // This update is also the lock: a second grader waits here, then finds nothing running.
    const [running] = await tx
      .update(attempts)
      .set({ answers: mergedWith(newestOf(lastAnswers)) })
      .where(and(thisAttempt, isRunning))
      .returning();
    if (!running) return undefined;

    const paper = await loadPaper(tx, running.items);
    const outcomes = paper.map((question) => {
      const given = running.answers[question.questionId];
      return { ...question, answered: isAnswered(given), correct: isCorrect(question, given) };
    });
    const correctAnswers = outcomes.filter(({ correct }) => correct).length;
    const grade = {
      status: 'graded' as const,
      finishedAt: endingAt(running, now),
      marks: outcomes.map(({ correct }) => correct),
      correctAnswers,
      score: percentOf(correctAnswers, paper.length),
    };
    const { newAchievements, ...points } = await rewardAttempt(tx, {
      ...running,
      ...grade,
      attemptId,
      questions: outcomes,
    });
    const { underExam } = onlyRow(
      await tx
        .update(attempts)
        .set({ ...grade, ...points })
        .where(thisAttempt)
        .returning({
          underExam: idsUnderExam(running.studentId, attemptId),
        }),
    );
    const row = { ...running, ...grade, ...points };
    return { row, paper, newAchievements, withheld: new Set(underExam) };
  });
  return (
    graded ??
    loadSitting(found(await db().select().from(attempts).where(thisAttempt), 'That attempt'))
  );
}
