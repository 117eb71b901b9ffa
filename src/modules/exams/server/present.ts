import type * as z from 'zod';
import { sum } from '#contract/arithmetic.ts';
import { MINUTE } from '#contract/durations.ts';
import { achievementsOfAttempt } from '#modules/practice/server/stats.ts';
import { questionsUnderExam } from '#modules/practice/server/under-exam.ts';
import { questionImageUrl } from '#modules/questions/server/image-url.ts';
import { correctAnswersOf } from '#modules/questions/wording.ts';
import type { Call } from '#server/call.ts';
import { db } from '#server/database.ts';
import type { attempt, result, ReviewedQuestion, ShownQuestion } from '../schemas.ts';
import { recommend, scoreDomains } from '../scoring.ts';
import { loadPaper, type PaperQuestion } from './paper.ts';
import { attemptIsOver, secondsSpent, timeRemaining, type AttemptRow } from './records.ts';

export type PresentedAttempt = z.input<typeof attempt>;
export type PresentedResult = z.input<typeof result>;

/** All that is needed to show an attempt. */
export interface Sitting {
  row: AttemptRow;
  paper: PaperQuestion[];
  newAchievements?: PresentedResult['newAchievements'];
  /** Questions that the student's result leaves out, since a running mock holds them. */
  withheld?: Set<number>;
}

export async function loadSitting(row: AttemptRow): Promise<Sitting> {
  const [paper, newAchievements, withheld] = await Promise.all([
    row.status === 'abandoned' ? [] : loadPaper(db(), row.items),
    row.status === 'graded' ? achievementsOfAttempt(row.id) : [],
    row.status === 'graded' ? questionsUnderExam(row.studentId) : undefined,
  ]);
  return { row, paper, newAchievements, withheld };
}

/** Names each field that it passes on, so that nothing of the key can come along. */
async function show(call: Call, question: PaperQuestion): Promise<ShownQuestion> {
  return {
    id: question.questionId,
    question: question.question,
    questionType: question.questionType,
    points: question.points,
    options: question.options,
    imageUrl: await questionImageUrl(call, question.imageKey),
    imageAlt: question.imageAlt,
  };
}

/** With keys: for a graded attempt, or for the trainer. */
export function presentReview(call: Call, { row, paper }: Sitting): Promise<ReviewedQuestion[]> {
  return Promise.all(
    paper.map(async (question, index) => {
      const { questionId, topic, explanation, answerKey, options } = question;
      const saved = row.answers[questionId];
      return {
        ...(await show(call, question)),
        questionId,
        position: index + 1,
        topic,
        explanation,
        answer: saved ? { questionId, ...saved } : null,
        correct: row.marks?.[index] ?? false,
        correctOptionIds: options.map(({ id }) => id).filter((id) => answerKey.includes(id)),
        correctAnswers: correctAnswersOf(question),
      };
    }),
  );
}

export async function presentResult(call: Call, sitting: Sitting): Promise<PresentedResult> {
  const { row, newAchievements = [], withheld } = sitting;
  const { score, correctAnswers, finishedAt } = row;
  if (score === null || correctAnswers === null || finishedAt === null) throw attemptIsOver(row);
  const review = await presentReview(call, sitting);
  const domains = scoreDomains(review);
  return {
    attemptId: row.id,
    score,
    passed: score >= row.passingScore,
    passingScore: row.passingScore,
    correctAnswers,
    totalQuestions: row.totalQuestions,
    timeSpent: secondsSpent(row.startedAt, finishedAt),
    completedAt: finishedAt,
    pointsEarned: row.pointsEarned,
    streakBonus: row.streakBonus,
    newAchievements,
    domains,
    recommendation: recommend(score, domains),
    review: review.filter(({ id }) => !withheld?.has(id)),
  };
}

export async function presentAttempt(call: Call, sitting: Sitting): Promise<PresentedAttempt> {
  const { row, paper } = sitting;
  return {
    attemptId: row.id,
    kind: row.kind,
    status: row.status,
    title: row.title,
    quizId: row.quizId,
    templateId: row.templateId,
    category: row.folderId,
    timeLimit: (row.deadline.getTime() - row.startedAt.getTime()) / MINUTE,
    passingScore: row.passingScore,
    totalPoints: sum(paper.map(({ points }) => points)),
    startedAt: row.startedAt,
    deadline: row.deadline,
    timeRemaining: row.status === 'running' ? timeRemaining(row.deadline, call.now) : 0,
    questions: await Promise.all(paper.map((question) => show(call, question))),
    answers: Object.entries(row.answers).map(([id, saved]) => ({
      questionId: Number(id),
      ...saved,
    })),
    result: row.status === 'graded' ? await presentResult(call, sitting) : undefined,
  };
}
