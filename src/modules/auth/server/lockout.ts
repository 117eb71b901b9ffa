import { and, eq, gt, isNull, lt, lte, max, or, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { QueryBuilder } from 'drizzle-orm/pg-core';
import { after, DAY, MINUTE, SECOND } from '#contract/durations.ts';
import { signInFailures } from '#db/schema/auth.ts';
import { students } from '#db/schema/students.ts';
import { recordSecurityEvent } from '#server/audit.ts';
import type { Call } from '#server/call.ts';
import { db, type Database } from '#server/database.ts';
import { HttpError } from '#server/errors.ts';
import { FAILURES_ALLOWED, LOCKOUT } from '../limits.ts';

const { subject, source, failures, lockedUntil, updatedAt } = signInFailures;
const STRANGERS = 'strangers';
const FORGOTTEN_AFTER = 30 * DAY;

/** Whose failures are counted together, and how their refusals are worded and recorded. */
export interface Tally {
  role: 'student' | 'admin';
  subject: SQL | string;
  /** A device that has signed in to this account before. All other callers share one count. */
  knownDevice: string | undefined;
  studentId?: number;
}

/** `partly` is a right password that still needs its code: it must not wipe wrong codes away. */
type Verdict = 'right' | 'partly' | 'wrong';

interface Refusal {
  /** For the record. */
  reason: string;
  /** For the caller. */
  message: string;
  /** Makes it a 400 about this field, for someone who is already signed in. */
  field?: string;
}

/** Lower-cased by the database, so that every spelling that finds an account shares its count. */
export function subjectOf(username: string | SQLWrapper): SQL {
  return sql`encode(sha256(convert_to(lower(${username}), 'UTF8')), 'hex')`;
}

function refusedFields({ role }: Tally, remainingAttempts: number): Record<string, unknown> {
  const verdict = role === 'admin' ? { valid: false } : { success: false };
  return { ...verdict, remainingAttempts, locked: remainingAttempts === 0 };
}

function lockedOut(tally: Tally, until: Date, now: Date): HttpError {
  // A parallel call that began later may be the one that set the lock.
  const wait = Math.min(until.getTime() - now.getTime(), LOCKOUT);
  const lockoutTime = Math.ceil(wait / SECOND);
  const minutes = Math.ceil(wait / MINUTE);
  const message = `Too many failed attempts. Try again in ${minutes} minute${minutes === 1 ? '' : 's'}.`;
  return new HttpError(429, 'locked_out', message, {
    extra: { ...refusedFields(tally, 0), lockoutTime },
    retryAfterSeconds: lockoutTime,
  });
}

export function recordRefusal(
  call: Call,
  { role, studentId }: Tally,
  detail: string,
): Promise<void> {
  const severity = role === 'admin' ? 'medium' : 'low';
  return recordSecurityEvent(call, {
    eventType: `${role}_login_refused`,
    severity,
    studentId,
    detail,
  });
}

async function lockOf(tally: Tally, now: Date): Promise<Date | undefined> {
  const [lock] = await db()
    .select({ lockedUntil })
    .from(signInFailures)
    .where(
      and(
        eq(subject, tally.subject),
        eq(source, tally.knownDevice ?? STRANGERS),
        gt(lockedUntil, now),
      ),
    );
  return lock?.lockedUntil ?? undefined;
}

async function refuseAsLockedOut(call: Call, tally: Tally, until: Date): Promise<never> {
  await recordRefusal(call, tally, 'Tried during a lockout');
  throw lockedOut(tally, until, call.now);
}

/** Applies a verdict in one statement. Gives the new count, or nothing if sign-in is locked. */
async function count(tally: Tally, verdict: Verdict, now: Date): Promise<number | undefined> {
  const added = verdict === 'wrong' ? 1 : 0;
  const before = sql`case when ${lockedUntil} is null then ${failures} else 0 end`;
  const total = verdict === 'right' ? sql`0` : sql`${before} + ${added}`;
  const [row] = await db()
    .insert(signInFailures)
    .values({
      subject: tally.subject,
      source: tally.knownDevice ?? STRANGERS,
      failures: added,
      updatedAt: now,
    })
    .onConflictDoUpdate({
      target: [subject, source],
      set: {
        failures: total,
        lockedUntil: sql`case when ${total} >= ${FAILURES_ALLOWED} then ${after(now, LOCKOUT)}::timestamptz end`,
        updatedAt: now,
      },
      setWhere: or(isNull(lockedUntil), lte(lockedUntil, now)),
    })
    .returning({ failures });
  return row?.failures;
}

/**
 * Judges one guess and throws unless it may go on. A verdict is told only once it is counted, and
 * a locked count takes none, right or wrong. So any number of parallel guesses learns five
 * verdicts at most, while parallel right ones never lock anybody out.
 */
export async function judgeGuess(
  call: Call,
  tally: Tally,
  judge: () => Promise<Verdict>,
  { reason, message, field }: Refusal,
): Promise<void> {
  const { now } = call;
  const lock = await lockOf(tally, now);
  if (lock) return refuseAsLockedOut(call, tally, lock);

  const verdict = await judge();
  const failed = await count(tally, verdict, now);
  if (failed === undefined) return refuseAsLockedOut(call, tally, after(now, LOCKOUT));
  if (verdict !== 'wrong') return;

  await recordRefusal(call, tally, reason);
  if (failed >= FAILURES_ALLOWED) {
    await recordSecurityEvent(call, {
      eventType: `${tally.role}_locked_out`,
      severity: tally.role === 'admin' ? 'high' : 'medium',
      studentId: tally.studentId,
      detail: `${failed} failures in a row from ${tally.knownDevice ? 'a known device' : 'unknown devices'}`,
    });
    throw lockedOut(tally, after(now, LOCKOUT), now);
  }
  const extra = refusedFields(tally, FAILURES_ALLOWED - failed);
  throw field
    ? new HttpError(400, 'invalid_input', message, { extra, fields: { [field]: message } })
    : new HttpError(401, 'invalid_credentials', message, { extra });
}

export async function clearSignInFailures(database: Database, username: string): Promise<void> {
  await database.delete(signInFailures).where(eq(subject, subjectOf(username)));
}

export async function forgetOldSignInFailures(now: Date): Promise<void> {
  await db()
    .delete(signInFailures)
    .where(lt(updatedAt, after(now, -FORGOTTEN_AFTER)));
}

function highestOfStudent(column: typeof failures | typeof lockedUntil, now: Date): SQL {
  const stillCounts = or(isNull(lockedUntil), gt(lockedUntil, now));
  return sql`${new QueryBuilder({ casing: 'snake_case' })
    .select({ highest: max(column) })
    .from(signInFailures)
    .where(and(eq(subject, subjectOf(students.username)), stillCounts))}`;
}

/** For a select on `students`: the longest run of failures that still counts. */
export function failedSignIns(now: Date): SQL<number> {
  return sql`coalesce(${highestOfStudent(failures, now)}, 0)`.mapWith(Number);
}

/** For a select on `students`: when the last lock that failures have earned ends. */
export function signInLockedUntil(now: Date): SQL<Date | null> {
  return highestOfStudent(lockedUntil, now).mapWith(lockedUntil);
}
