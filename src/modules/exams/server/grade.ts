import { and, eq, getTableColumns } from 'drizzle-orm';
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
  // Most have saved everything already, and their answers need not be written again.
  const answers = lastAnswers.length > 0 ? mergedWith(newestOf(lastAnswers)) : attempts.answers;
  const graded = await transaction(async (tx): Promise<Sitting | undefined> => {
    // A second grader waits for this lock, then finds nothing running.
    const [running] = await tx
      .select({ ...getTableColumns(attempts), answers })
      .from(attempts)
      .where(and(thisAttempt, isRunning))
      .for('no key update');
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
        .set({ ...grade, ...points, answers })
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
