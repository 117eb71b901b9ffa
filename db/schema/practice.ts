import { sql } from 'drizzle-orm';
import {
  boolean,
  check,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  real,
  text,
  unique,
} from 'drizzle-orm/pg-core';
import { createdAt, id, instant } from '../columns.ts';
import { attempts } from './exams.ts';
import { ownedByQuestion } from './questions.ts';
import { ownedByStudent } from './students.ts';

export const studentStats = pgTable(
  'student_stats',
  {
    studentId: ownedByStudent().primaryKey(),
    totalPoints: integer().notNull().default(0),
    currentStreak: integer().notNull().default(0),
    longestStreak: integer().notNull().default(0),
    /** In the student's time zone. */
    lastQuizOn: date(),
  },
  (t) => [check('student_stats_points', sql`${t.totalPoints} >= 0`)],
);

export const achievements = pgTable(
  'achievements',
  {
    id: id(),
    studentId: ownedByStudent(),
    code: text().notNull(),
    attemptId: integer().references(() => attempts.id, { onDelete: 'set null' }),
    unlockedAt: createdAt(),
  },
  (t) => [
    unique('achievements_once').on(t.studentId, t.code),
    index('achievements_attempt').on(t.attemptId),
  ],
);

/** What one student has done with one question. */
export const sightings = pgTable(
  'sightings',
  {
    studentId: ownedByStudent(),
    questionId: ownedByQuestion(),
    /** The first answer, which alone feeds the readiness forecast. */
    firstCorrect: boolean().notNull(),
    lastSeenAt: instant().notNull(),
    lastRewardedOn: date(),
    /** The spaced-repetition state of a question that has been missed. */
    reviewCard: jsonb(),
    reviewDueAt: instant(),
  },
  (t) => [
    primaryKey({ columns: [t.studentId, t.questionId] }),
    index('sightings_question').on(t.questionId),
  ],
);

/** A question's difficulty as measured from answers. */
export const calibrations = pgTable('calibrations', {
  questionId: ownedByQuestion().primaryKey(),
  difficulty: real().notNull(),
  answerCount: integer().notNull(),
});
