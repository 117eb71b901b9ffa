import { eq, sql, type SQL } from 'drizzle-orm';
import {
  bigint,
  boolean,
  check,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
  type AnyPgColumn,
} from 'drizzle-orm/pg-core';
import { createdAt, id, instant, isBetween, isNotBlank, isOneOf } from '../columns.ts';
import { keptAfterFolder, ownedByFolder } from './courses.ts';
import { DIFFICULTIES, ownedByQuestion } from './questions.ts';
import { ownedByStudent } from './students.ts';

const TEMPLATE_KINDS = ['exam', 'practice'] as const;
const ATTEMPT_KINDS = ['test', 'exam', 'practice', 'review'] as const;
const OUTCOMES = ['passed', 'failed', 'abandoned'] as const;
const ATTEMPT_STATUSES = ['running', 'graded', 'abandoned'] as const;

/** A fixed mock test. */
export const quizzes = pgTable(
  'quizzes',
  {
    id: id(),
    folderId: ownedByFolder(),
    title: text().notNull(),
    description: text().notNull().default(''),
    timeLimit: integer().notNull().default(30),
    passingScore: integer().notNull().default(70),
    shuffleQuestions: boolean().notNull().default(false),
    shuffleOptions: boolean().notNull().default(false),
    createdAt: createdAt(),
  },
  (t) => [
    index('quizzes_folder').on(t.folderId),
    check('quizzes_title_present', isNotBlank(t.title)),
    check('quizzes_time_limit', isBetween(t.timeLimit, 1, 360)),
    check('quizzes_passing_score', isBetween(t.passingScore, 0, 100)),
  ],
);

export const quizQuestions = pgTable(
  'quiz_questions',
  {
    quizId: integer()
      .notNull()
      .references(() => quizzes.id, { onDelete: 'cascade' }),
    questionId: ownedByQuestion(),
    orderIndex: integer().notNull(),
  },
  (t) => [
    primaryKey({ columns: [t.quizId, t.questionId] }),
    index('quiz_questions_question').on(t.questionId),
  ],
);

/** A recipe from which each attempt draws its own questions. */
export const quizTemplates = pgTable(
  'quiz_templates',
  {
    id: id(),
    folderId: ownedByFolder(),
    name: text().notNull(),
    kind: text({ enum: TEMPLATE_KINDS }).notNull(),
    /** Empty for every topic of the course. */
    topicIds: integer().array().notNull().default([]),
    difficulty: text({ enum: DIFFICULTIES }).notNull().default('intermediate'),
    questionCount: integer().notNull(),
    timeLimit: integer().notNull(),
    passingScore: integer().notNull().default(70),
    createdAt: createdAt(),
  },
  (t) => [
    check('quiz_templates_name_present', isNotBlank(t.name)),
    check('quiz_templates_kind', isOneOf(t.kind, TEMPLATE_KINDS)),
    check('quiz_templates_difficulty', isOneOf(t.difficulty, DIFFICULTIES)),
    check('quiz_templates_question_count', isBetween(t.questionCount, 1, 250)),
    check('quiz_templates_time_limit', isBetween(t.timeLimit, 1, 360)),
    check('quiz_templates_passing_score', isBetween(t.passingScore, 0, 100)),
  ],
);

/** A question as one attempt shows it. */
export interface AttemptItem {
  questionId: number;
  versionId: number;
  /** Set by a regrade: the later version whose key and explanation apply. */
  keyVersionId?: number;
  /** Option ids in the order shown. */
  optionIds: string[];
}

/** The question ids of an attempt's items, as a JSON array. It is indexed, for regrading. */
export function questionIdsIn(items: AnyPgColumn): SQL {
  return sql`jsonb_path_query_array(${items}, '$[*].questionId')`;
}

export interface SavedAnswer {
  optionIds?: string[];
  text?: string;
  flagged?: boolean;
  revision: number;
}

/** Answers are one value for each attempt, so a save is one statement and they add no rows. */
export const attempts = pgTable(
  'attempts',
  {
    id: id(),
    studentId: ownedByStudent(),
    folderId: keptAfterFolder(),
    quizId: integer().references(() => quizzes.id, { onDelete: 'set null' }),
    templateId: integer().references(() => quizTemplates.id, { onDelete: 'set null' }),
    kind: text({ enum: ATTEMPT_KINDS }).notNull(),
    /** Copied at the start, so a result outlives its test. */
    title: text().notNull(),
    passingScore: integer().notNull(),
    items: jsonb().$type<AttemptItem[]>().notNull(),
    /** By question id. */
    answers: jsonb().$type<Record<string, SavedAnswer>>().notNull().default({}),
    status: text({ enum: ATTEMPT_STATUSES }).notNull().default('running'),
    startedAt: instant().notNull(),
    deadline: instant().notNull(),
    finishedAt: instant(),
    /** Right or wrong, in the order of `items`. */
    marks: boolean().array(),
    correctAnswers: integer(),
    totalQuestions: integer().notNull(),
    score: integer(),
    pointsEarned: integer().notNull().default(0),
    streakBonus: integer().notNull().default(0),
  },
  (t) => [
    uniqueIndex('attempts_one_running_test')
      .on(t.studentId, t.quizId)
      .where(sql`${t.status} = 'running'`),
    uniqueIndex('attempts_one_running_draw')
      .on(t.studentId, t.templateId)
      .where(sql`${t.status} = 'running'`),
    uniqueIndex('attempts_one_running_review')
      .on(t.studentId, t.folderId)
      .where(sql`${t.status} = 'running' and ${t.kind} = 'review'`),
    index('attempts_student').on(t.studentId, t.id),
    index('attempts_quiz').on(t.quizId, t.id),
    index('attempts_folder').on(t.folderId, t.id),
    index('attempts_started').on(t.startedAt),
    index('attempts_finished_at').on(t.finishedAt),
    // Not while it runs: saves would keep adding every question to the index.
    index('attempts_questions')
      .using('gin', questionIdsIn(t.items))
      .where(sql`${t.status} = 'graded'`),
    index('attempts_overdue')
      .on(t.deadline)
      .where(sql`${t.status} = 'running'`),
    check('attempts_kind', isOneOf(t.kind, ATTEMPT_KINDS)),
    check('attempts_status', isOneOf(t.status, ATTEMPT_STATUSES)),
    check('attempts_score', isBetween(t.score, 0, 100)),
    check('attempts_deadline', sql`${t.deadline} > ${t.startedAt}`),
    check('attempts_finished', sql`(${t.status} = 'running') = (${t.finishedAt} is null)`),
    check('attempts_graded', sql`(${t.status} = 'graded') = (${t.score} is not null)`),
  ],
);

/**
 * For attempts that are looked up by id or by student. Given `status = 'running'`, a planner that
 * last saw none running reads the whole of a partial index above, for each save in an exam.
 */
export const isRunning = sql`${attempts.status} not in ('graded', 'abandoned')`;

/** For finding every running attempt, which the partial indexes do hold. */
export const isAmongRunning = eq(attempts.status, 'running');

export const isGraded = eq(attempts.status, 'graded');

/**
 * Rows whose sums are the counts and scores of finished attempts, so that totals need not read them
 * all. A trigger on `attempts` adds a row for each change, and the daily job folds them together.
 */
export const resultTallies = pgTable(
  'result_tallies',
  {
    id: id(),
    folderId: text(),
    quizId: integer(),
    outcome: text({ enum: OUTCOMES }).notNull(),
    attempts: integer().notNull(),
    scoreSum: bigint({ mode: 'number' }).notNull(),
  },
  (t) => [check('result_tallies_outcome', isOneOf(t.outcome, OUTCOMES))],
);
