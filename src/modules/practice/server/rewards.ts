import { and, count, eq, isNotNull, sql } from 'drizzle-orm';
import { sum } from '#contract/arithmetic.ts';
import { dayOf, type Day } from '#contract/days.ts';
import type { attempts } from '#db/schema/exams.ts';
import { achievements, sightings, studentStats } from '#db/schema/practice.ts';
import { students } from '#db/schema/students.ts';
import { isMock } from '#modules/exams/kinds.ts';
import { countWhere, onlyRow, type Database } from '#server/database.ts';
import { newlyEarned } from '../achievements.ts';
import { levelOf, longestStreak, streakBonusOn, streakEndingOn } from '../points.ts';
import type { UnlockedAchievement } from '../schemas.ts';
import { recordSightings } from './sightings.ts';
import { presentAchievements } from './stats.ts';

export interface GradedAttempt {
  attemptId: number;
  studentId: number;
  kind: (typeof attempts.$inferSelect)['kind'];
  folderId: string | null;
  finishedAt: Date;
  score: number;
  passingScore: number;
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
  studentId: number,
): Promise<{ solved: number; recovered: number; held: string[] }> {
  const codes = tx
    .select({ code: achievements.code })
    .from(achievements)
    .where(eq(achievements.studentId, studentId));
  return onlyRow(
    await tx
      .select({
        solved: count(),
        recovered: countWhere(eq(sightings.firstCorrect, false)),
        held: sql<string[]>`array${codes}`,
      })
      .from(sightings)
      .where(and(eq(sightings.studentId, studentId), isNotNull(sightings.lastRewardedOn))),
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

  const { solved, recovered, held } = await readRecord(tx, studentId);
  const earned = newlyEarned(
    {
      questionsSolved: solved,
      questionsRecovered: recovered,
      longestStreak: longestStreak(quizDays),
      level: levelOf(points),
      attempt: {
        isMock: isMock(kind),
        isReview: kind === 'review',
        passed: score >= graded.passingScore,
        score,
        answered,
        fresh,
      },
    },
    held,
  );
  const rows = earned.map(({ code }) => ({ studentId, code, attemptId, unlockedAt: finishedAt }));
  const unlocked = rows.length > 0 ? await tx.insert(achievements).values(rows).returning() : [];

  const totalPoints = points + sum(earned.map(({ pointsAwarded }) => pointsAwarded));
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
