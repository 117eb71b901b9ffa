import { and, eq, isNotNull, sql } from 'drizzle-orm';
import { dayOf, type Day } from '#contract/days.ts';
import { attempts } from '#db/schema/exams.ts';
import { achievements, sightings, studentStats } from '#db/schema/practice.ts';
import { questions } from '#db/schema/questions.ts';
import { students } from '#db/schema/students.ts';
import { isMock } from '#modules/exams/kinds.ts';
import { onlyRow, type Database } from '#server/database.ts';
import { newlyEarned } from '../achievements.ts';
import { levelOf, longestStreak, streakBonusOn, streakEndingOn } from '../points.ts';
import { cardAfter } from '../review-cards.ts';
import type { UnlockedAchievement } from '../schemas.ts';
import { outdateEstimates } from './outdate.ts';
import { recordSightings } from './sightings.ts';
import { presentAchievements } from './stats.ts';

export interface GradedAttempt {
  attemptId: number;
  studentId: number;
  kind: (typeof attempts.$inferSelect)['kind'];
  folderId: string | null;
  finishedAt: Date;
  score: number;
  questions: { questionId: number; points: number; answered: boolean; correct: boolean }[];
}

interface Rewards {
  pointsEarned: number;
  /** On top of `pointsEarned`. */
  streakBonus: number;
  newAchievements: UnlockedAchievement[];
}

/** The write holds the student's row until commit, so their attempts are rewarded one at a time. */
async function lockStats(
  tx: Database,
  studentId: number,
): Promise<{ totalPoints: number; quizDays: Day[]; timeZone: string | null }> {
  const zone = tx.select({ zone: students.timeZone }).from(students);
  return onlyRow(
    await tx
      .insert(studentStats)
      .values({ studentId })
      .onConflictDoUpdate({ target: studentStats.studentId, set: { studentId } })
      .returning({
        totalPoints: studentStats.totalPoints,
        quizDays: studentStats.quizDays,
        timeZone: sql<string | null>`${zone.where(eq(students.id, studentId))}`,
      }),
  );
}

async function readRecord(
  tx: Database,
  { attemptId, studentId }: GradedAttempt,
): Promise<{ passMark: number; solved: number; recovered: number; held: string[] }> {
  const solved = and(eq(sightings.studentId, studentId), isNotNull(sightings.lastRewardedOn));
  const codes = tx
    .select({ code: achievements.code })
    .from(achievements)
    .where(eq(achievements.studentId, studentId));
  return onlyRow(
    await tx
      .select({
        passMark: attempts.passingScore,
        solved: tx.$count(sightings, solved),
        recovered: tx.$count(sightings, and(solved, eq(sightings.firstCorrect, false))),
        held: sql<string[]>`array${codes}`,
      })
      .from(attempts)
      .where(eq(attempts.id, attemptId)),
  );
}

/** Call once, in the transaction that grades the attempt. At most six statements. */
export async function rewardAttempt(tx: Database, graded: GradedAttempt): Promise<Rewards> {
  const { attemptId, studentId, kind, score, finishedAt } = graded;
  const before = await lockStats(tx, studentId);
  const day = dayOf(finishedAt, before.timeZone);
  const answered = graded.questions.filter((question) => question.answered).length;
  const quizDays = answered > 0 ? [...new Set([...before.quizDays, day])].sort() : before.quizDays;

  const { pointsEarned, fresh } = await recordSightings(tx, graded, day);
  const streakBonus = streakBonusOn(pointsEarned, streakEndingOn(quizDays, day));
  const points = before.totalPoints + pointsEarned + streakBonus;

  const { passMark, solved, recovered, held } = await readRecord(tx, graded);
  const earned = newlyEarned(
    {
      questionsSolved: solved,
      questionsRecovered: recovered,
      longestStreak: longestStreak(quizDays),
      level: levelOf(points),
      attempt: {
        isMock: isMock(kind),
        isReview: kind === 'review',
        passed: score >= passMark,
        score,
        answered,
        fresh,
      },
    },
    held,
  );
  const rows = earned.map(({ code }) => ({ studentId, code, attemptId, unlockedAt: finishedAt }));
  const unlocked = rows.length > 0 ? await tx.insert(achievements).values(rows).returning() : [];

  const totalPoints = earned.reduce((sum, { pointsAwarded }) => sum + pointsAwarded, points);
  await tx
    .update(studentStats)
    .set({ totalPoints, quizDays })
    .where(eq(studentStats.studentId, studentId));
  return { pointsEarned, streakBonus, newAchievements: presentAchievements(unlocked) };
}

/** Its questions have been shown, so a later answer to one of them is no first answer. */
export async function noteAbandoned(
  tx: Database,
  { id: attemptId, items, ...attempt }: typeof attempts.$inferSelect,
  finishedAt: Date,
): Promise<void> {
  const { timeZone } = await lockStats(tx, attempt.studentId);
  const blank = { points: 0, answered: false, correct: false };
  await recordSightings(
    tx,
    {
      ...attempt,
      attemptId,
      finishedAt,
      score: 0,
      questions: items.map(({ questionId }) => ({ questionId, ...blank })),
    },
    dayOf(finishedAt, timeZone),
  );
}

/** What `rewardAttempt` gave as `newAchievements`, for showing a result again. */
export async function achievementsOfAttempt(
  database: Database,
  attemptId: number,
): Promise<UnlockedAchievement[]> {
  return presentAchievements(
    await database
      .select()
      .from(achievements)
      .where(eq(achievements.attemptId, attemptId))
      .orderBy(achievements.id),
  );
}

/**
 * Follows a corrected key: a first answer whose mark changed is corrected for the model, and
 * joins or leaves the student's review. Points stay as they were given.
 */
export async function applyRegrade(
  tx: Database,
  questionId: number,
  changes: { attemptId: number; correct: boolean }[],
  now: Date,
): Promise<void> {
  const missed = JSON.stringify(cardAfter(null, false, dayOf(now, null)));
  await tx.execute(sql`
    with corrected as (
    update ${sightings}
    set first_correct = change.correct,
      review_card = case when not change.correct then coalesce(review_card, ${missed}::jsonb) end
    from jsonb_to_recordset(${JSON.stringify(changes)}::jsonb) as change("attemptId" int, correct boolean)
    where question_id = ${questionId} and first_attempt_id = change."attemptId"
      and first_correct <> change.correct
    returning student_id)
    ${outdateEstimates(sql`select folder_id, student_id from corrected, ${questions} where id = ${questionId} and folder_id is not null`)}`);
}
