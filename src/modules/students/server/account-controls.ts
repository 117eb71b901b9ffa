// The trainer's controls over an account. Each one that takes something away ends its live logins.
import { eq } from 'drizzle-orm';
import { after } from '#contract/durations.ts';
import { invitations, students } from '#db/schema/students.ts';
import { clearSignInFailures } from '#modules/auth/server/lockout.ts';
import { endStudentSessions } from '#modules/auth/server/student-sessions.ts';
import { turnOffTwoFactor } from '#modules/auth/server/two-factor-reset.ts';
import { transaction, type Database } from '#server/database.ts';
import { found } from '#server/errors.ts';
import { hashPassword } from '#server/passwords.ts';
import type { Handler, Result } from '#server/pipeline.ts';
import type {
  disableStudentMfa,
  lockStudentAccount,
  setStudentActive,
  setStudentPassword,
  unlockStudentAccount,
} from '../contract.ts';
import { PLAIN_LOCK_REASON } from '../lock-reason.ts';
import { readAccount } from './account-list.ts';

async function update(
  tx: Database,
  id: number,
  changes: Partial<typeof students.$inferInsert>,
): Promise<{ username: string }> {
  const rows = await tx
    .update(students)
    .set(changes)
    .where(eq(students.id, id))
    .returning({ username: students.username });
  return found(rows, 'That student');
}

async function changeAccount(
  id: number,
  now: Date,
  work: (tx: Database) => Promise<unknown>,
): Promise<Result<typeof setStudentActive>> {
  await transaction(work);
  return { ...(await readAccount(id, now)), success: true };
}

export async function replacePassword(
  tx: Database,
  id: number,
  passwordHash: string,
): Promise<void> {
  const { username } = await update(tx, id, { passwordHash });
  await endStudentSessions(tx, [id]);
  await clearSignInFailures(tx, username);
}

export const changePassword: Handler<typeof setStudentPassword> = async ({
  params: { id },
  body,
  call,
}) => {
  const passwordHash = await hashPassword(body.newPassword);
  return changeAccount(id, call.now, async (tx) => {
    await replacePassword(tx, id, passwordHash);
    await tx.delete(invitations).where(eq(invitations.studentId, id));
  });
};

export const setActive: Handler<typeof setStudentActive> = ({
  params: { id },
  body: { isActive },
  call,
}) =>
  changeAccount(id, call.now, async (tx) => {
    await update(tx, id, { isActive });
    if (!isActive) await endStudentSessions(tx, [id]);
  });

export const lock: Handler<typeof lockStudentAccount> = ({ params: { id }, body, call }) =>
  changeAccount(id, call.now, async (tx) => {
    const lockedUntil = after(call.now, body.duration);
    await update(tx, id, { lockedUntil, lockReason: body.reason ?? PLAIN_LOCK_REASON });
    await endStudentSessions(tx, [id]);
  });

export const unlock: Handler<typeof unlockStudentAccount> = ({ params: { id }, call }) =>
  changeAccount(id, call.now, async (tx) => {
    const { username } = await update(tx, id, { lockedUntil: null, lockReason: null });
    await clearSignInFailures(tx, username);
  });

export const disableMfa: Handler<typeof disableStudentMfa> = ({ params: { id }, call }) =>
  changeAccount(id, call.now, async (tx) => {
    await turnOffTwoFactor(tx, id);
    await endStudentSessions(tx, [id]);
  });
