import { and, eq, sql, type SQL } from 'drizzle-orm';
import { after, MINUTE, SECOND } from '#contract/durations.ts';
import { studentSessions } from '#db/schema/auth.ts';
import { attempts, isRunning } from '#db/schema/exams.ts';
import { LONGEST_LOGIN } from '#modules/auth/limits.ts';
import type { Call } from '#server/call.ts';
import { db } from '#server/database.ts';
import { conflict, HttpError } from '#server/errors.ts';
import type { StudentLogin } from '#server/guards/student.ts';
import { LOGIN_MARGIN } from '../limits.ts';
import { shuffled, shuffledOptions } from '../shuffle.ts';
import { gradeAttempt } from './grade.ts';
import { currentVersions, type PaperQuestion } from './paper.ts';
import { loadSitting, presentAttempt, type PresentedAttempt } from './present.ts';
import { isOverdue, type AttemptRow } from './records.ts';

/** A student runs one attempt at a time for each test, each template and each course's review. */
interface Source {
  kind: AttemptRow['kind'];
  folderId: string;
  quizId?: number;
  templateId?: number;
}

interface Plan extends Source {
  title: string;
  /** In minutes. */
  timeLimit: number;
  passingScore: number;
  questionIds: number[];
  shuffleQuestions?: boolean;
  shuffleOptions?: boolean;
}

export async function findRunning(
  studentId: number,
  { kind, folderId, quizId, templateId }: Source,
): Promise<AttemptRow | undefined> {
  let fromSource = and(eq(attempts.kind, kind), eq(attempts.folderId, folderId));
  if (templateId) fromSource = eq(attempts.templateId, templateId);
  if (quizId) fromSource = eq(attempts.quizId, quizId);
  const [row] = await db()
    .select()
    .from(attempts)
    .where(and(eq(attempts.studentId, studentId), isRunning, fromSource));
  return row;
}

/** When a login that covers this deadline ends: no sooner than before, and within its longest life. */
function endCovering(deadline: Date): SQL {
  const { createdAt, expiresAt } = studentSessions;
  const latest = sql`${createdAt} + make_interval(secs => ${LONGEST_LOGIN / SECOND})`;
  return sql`greatest(${expiresAt}, least(${after(deadline, LOGIN_MARGIN)}, ${latest}))`;
}

export async function extendLogin(student: StudentLogin, { deadline }: AttemptRow): Promise<void> {
  if (student.expiresAt >= after(deadline, LOGIN_MARGIN)) return;
  await db()
    .update(studentSessions)
    .set({ expiresAt: endCovering(deadline) })
    .where(eq(studentSessions.tokenHash, student.sessionHash));
}

/** The running attempt, with this login extended to cover it. An overdue one is graded instead. */
export async function resumeAttempt(
  call: Call,
  student: StudentLogin,
  source: Source,
): Promise<PresentedAttempt | undefined> {
  const row = await findRunning(student.id, source);
  if (!row) return undefined;
  if (isOverdue(row, call.now)) {
    await gradeAttempt(row.id, call.now);
    return undefined;
  }
  await extendLogin(student, row);
  return presentAttempt(call, await loadSitting(row));
}

async function setPaper({
  questionIds,
  shuffleQuestions,
  shuffleOptions,
}: Plan): Promise<PaperQuestion[]> {
  const versions = await currentVersions(shuffleQuestions ? shuffled(questionIds) : questionIds);
  return versions.map((version) => {
    const shuffle = shuffleOptions && version.questionType !== 'true_false';
    return {
      ...version,
      topic: null,
      options: shuffle ? shuffledOptions(version) : version.options,
    };
  });
}

/** Stores the attempt and extends the login in one statement. Nothing, if one is already running. */
async function begin(
  now: Date,
  student: StudentLogin,
  plan: Plan,
  paper: PaperQuestion[],
): Promise<AttemptRow | undefined> {
  const { kind, folderId, quizId, templateId, title, passingScore } = plan;
  const deadline = after(now, plan.timeLimit * MINUTE);
  const items = paper.map(({ questionId, id, options }) => ({
    questionId,
    versionId: id,
    optionIds: options.map((option) => option.id),
  }));
  const begun = db()
    .$with('begun')
    .as(
      db()
        .insert(attempts)
        .values({
          studentId: student.id,
          kind,
          folderId,
          quizId,
          templateId,
          title,
          passingScore,
          items,
          totalQuestions: items.length,
          startedAt: now,
          deadline,
        })
        .onConflictDoNothing()
        .returning(),
    );
  const extended = db()
    .$with('extended')
    .as(
      db()
        .update(studentSessions)
        .set({ expiresAt: endCovering(deadline) })
        .where(
          and(
            eq(studentSessions.tokenHash, student.sessionHash),
            sql`exists (select from ${begun})`,
          ),
        )
        .returning({ expiresAt: studentSessions.expiresAt }),
    );
  const [row] = await db().with(begun, extended).select().from(begun);
  return row;
}

export function noQuestions(): HttpError {
  return new HttpError(
    409,
    'no_questions',
    'This quiz is being prepared and will be available soon.',
  );
}

/** Begins an attempt in two statements, or resumes the one that is running. */
export async function startAttempt(
  call: Call,
  student: StudentLogin,
  plan: Plan,
): Promise<PresentedAttempt> {
  const paper = await setPaper(plan);
  if (paper.length === 0) throw noQuestions();
  // The attempt in the way may prove overdue, or be submitted just now; the second round follows it.
  for (let round = 0; round < 2; round++) {
    const row = await begin(call.now, student, plan, paper);
    if (row) return presentAttempt(call, { row, paper });
    const resumed = await resumeAttempt(call, student, plan);
    if (resumed) return resumed;
  }
  throw conflict('Another attempt began and ended just now. Please try again.');
}
