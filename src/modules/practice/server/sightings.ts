import { and, eq, inArray, sql } from 'drizzle-orm';
import { sightings } from '#db/schema/practice.ts';
import type { Database } from '#server/database.ts';
import type { Day } from '../days.ts';
import { paysAgain, rewardFor } from '../points.ts';
import { cardAfter } from '../review-cards.ts';
import { outdateEstimates } from './outdate.ts';
import type { GradedAttempt } from './rewards.ts';

interface Recorded {
  pointsEarned: number;
  /** Questions answered that the student had never been shown. */
  fresh: number;
}

/** Notes each question as seen, pays for right answers and moves review cards on. Two statements. */
export async function recordSightings(
  tx: Database,
  { attemptId, studentId, folderId, finishedAt, questions }: GradedAttempt,
  day: Day,
): Promise<Recorded> {
  const recorded = { pointsEarned: 0, fresh: 0 };
  if (questions.length === 0) return recorded;
  const ids = questions.map(({ questionId }) => questionId);
  const earlier = await tx
    .select()
    .from(sightings)
    .where(and(eq(sightings.studentId, studentId), inArray(sightings.questionId, ids)));
  const byQuestion = new Map(earlier.map((sighting) => [sighting.questionId, sighting]));

  const rows = questions.map(({ questionId, points, answered, correct }) => {
    const { lastRewardedOn = null, reviewCard = null } = byQuestion.get(questionId) ?? {};
    const paid = correct && paysAgain(lastRewardedOn, day);
    if (paid) recorded.pointsEarned += rewardFor(points);
    if (answered && !byQuestion.has(questionId)) recorded.fresh++;
    return {
      studentId,
      questionId,
      firstCorrect: answered ? correct : null,
      firstAttemptId: attemptId,
      lastSeenAt: finishedAt,
      lastRewardedOn: paid ? day : lastRewardedOn,
      reviewCard: answered ? cardAfter(reviewCard, correct, day) : reviewCard,
    };
  });
  const outdated = tx
    .$with('outdated', {})
    .as(
      outdateEstimates(sql`select ${folderId}::text, ${studentId}::int where ${folderId !== null}`),
    );
  await tx
    .with(outdated)
    .insert(sightings)
    .values(rows)
    .onConflictDoUpdate({
      target: [sightings.studentId, sightings.questionId],
      set: {
        lastSeenAt: sql`greatest(${sightings.lastSeenAt}, excluded.last_seen_at)`,
        lastRewardedOn: sql`excluded.last_rewarded_on`,
        reviewCard: sql`excluded.review_card`,
      },
    });
  return recorded;
}
