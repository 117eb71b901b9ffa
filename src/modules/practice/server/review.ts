import { and, eq, isNotNull } from 'drizzle-orm';
import { dayOf, daysBetween } from '#contract/days.ts';
import { sightings } from '#db/schema/practice.ts';
import { isInBankOf, questions } from '#db/schema/questions.ts';
import { examDates } from '#db/schema/students.ts';
import { gradeOverdueOf } from '#modules/exams/server/overdue.ts';
import { findRunning, resumeAttempt, startAttempt } from '#modules/exams/server/start.ts';
import { db } from '#server/database.ts';
import { HttpError } from '#server/errors.ts';
import type { StudentLogin } from '#server/guards/student.ts';
import type { Handler } from '#server/pipeline.ts';
import type { getReview, startReview } from '../contract.ts';
import { dueDay } from '../review-cards.ts';
import { REVIEW_LENGTH } from '../thresholds.ts';
import { loadFullMock } from './bank.ts';
import { questionsUnderExam } from './under-exam.ts';

const MINUTES_PER_QUESTION = 2;
const LEAST_MINUTES = 10;

interface Schedule {
  /** Question ids, longest overdue first. */
  due: number[];
  next: { inDays: number; count: number } | null;
  daysToExam: number | null;
}

export async function readSchedule(
  student: StudentLogin,
  folderId: string,
  now: Date,
): Promise<Schedule> {
  const [cards, [exam], underExam] = await Promise.all([
    db()
      .select({ id: sightings.questionId, card: sightings.reviewCard })
      .from(sightings)
      .innerJoin(questions, eq(questions.id, sightings.questionId))
      .where(
        and(
          eq(sightings.studentId, student.id),
          isNotNull(sightings.reviewCard),
          isInBankOf(folderId),
          eq(questions.examOnly, false),
        ),
      ),
    db()
      .select()
      .from(examDates)
      .where(and(eq(examDates.studentId, student.id), eq(examDates.folderId, folderId))),
    questionsUnderExam(student.id),
  ]);
  const today = dayOf(now, student.timeZone);
  const examDay = exam && exam.examDate >= today ? exam.examDate : null;
  const waiting = cards
    .flatMap(({ id, card }) =>
      card && !underExam.has(id)
        ? [{ id, inDays: daysBetween(today, dueDay(card, id, examDay)) }]
        : [],
    )
    .sort((a, b) => a.inDays - b.inDays);
  const inDays = waiting.find((card) => card.inDays > 0)?.inDays;
  return {
    due: waiting.filter((card) => card.inDays <= 0).map(({ id }) => id),
    next: inDays
      ? { inDays, count: waiting.filter((card) => card.inDays === inDays).length }
      : null,
    daysToExam: examDay === null ? null : daysBetween(today, examDay),
  };
}

export const describeReview: Handler<typeof getReview> = async ({
  student,
  course: { folderId },
  call,
}) => {
  await gradeOverdueOf(student.id, call.now);
  const [schedule, running] = await Promise.all([
    readSchedule(student, folderId, call.now),
    findRunning(student.id, { kind: 'review', folderId }),
  ]);
  return { ...schedule, due: schedule.due.length, running: running !== undefined };
};

export const beginReview: Handler<typeof startReview> = async ({
  student,
  course: { folderId },
  call,
}) => {
  const source = { kind: 'review', folderId } as const;
  await gradeOverdueOf(student.id, call.now);
  const running = await resumeAttempt(call, student, source);
  if (running) return running;

  const [{ due }, { passMark }] = await Promise.all([
    readSchedule(student, folderId, call.now),
    loadFullMock(folderId),
  ]);
  if (due.length === 0) throw new HttpError(409, 'nothing_due', 'Nothing is due for review today.');
  const questionIds = due.slice(0, REVIEW_LENGTH);
  return startAttempt(call, student, {
    ...source,
    title: "Today's review",
    timeLimit: Math.max(LEAST_MINUTES, MINUTES_PER_QUESTION * questionIds.length),
    passingScore: passMark,
    questionIds,
    shuffleQuestions: true,
    shuffleOptions: true,
  });
};
