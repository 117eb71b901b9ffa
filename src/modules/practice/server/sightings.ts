import { and, eq, sql } from 'drizzle-orm';
import { dayOf, type Day } from '#contract/days.ts';
import { sightings } from '#db/schema/practice.ts';
import { questions } from '#db/schema/questions.ts';
import type { Database } from '#server/database.ts';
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
  { attemptId, studentId, folderId, finishedAt, questions: shown }: GradedAttempt,
  day: Day,
): Promise<Recorded> {
  const recorded = { pointsEarned: 0, fresh: 0 };
  if (shown.length === 0) return recorded;
  const ids = shown.map(({ questionId }) => questionId);
  const earlier = await tx
    .select()
    .from(sightings)
    .where(
      and(
        eq(sightings.studentId, studentId),
        sql`${sightings.questionId} = any(${sql.param(ids)}::int[])`,
      ),
    );
  const byQuestion = new Map(earlier.map((sighting) => [sighting.questionId, sighting]));

  const rows = shown.map(({ questionId, points, answered, correct }) => {
    const { lastRewardedOn = null, reviewCard = null } = byQuestion.get(questionId) ?? {};
    const paid = correct && paysAgain(lastRewardedOn, day);
    if (paid) recorded.pointsEarned += rewardFor(points);
    if (answered && !byQuestion.has(questionId)) recorded.fresh++;
    return {
      question: questionId,
      correct: answered ? correct : null,
      rewarded: paid ? day : lastRewardedOn,
      card: answered ? cardAfter(reviewCard, correct, day) : reviewCard,
    };
  });
  const ofCourse = sql`select ${folderId}::text, ${studentId}::int where ${folderId !== null}`;
  await tx.execute(sql`
    with outdated as (${outdateEstimates(ofCourse)})
    insert into ${sightings}
      (student_id, first_attempt_id, last_seen_at, question_id, first_correct, last_rewarded_on, review_card)
    select ${studentId}, ${attemptId}, ${finishedAt}, seen.*
    from jsonb_to_recordset(${JSON.stringify(rows)}::jsonb) as seen(question int, correct boolean, rewarded date, card jsonb)
    on conflict (student_id, question_id) do update
    set last_seen_at = greatest(${sightings}.last_seen_at, excluded.last_seen_at),
      last_rewarded_on = excluded.last_rewarded_on, review_card = excluded.review_card`);
  return recorded;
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
