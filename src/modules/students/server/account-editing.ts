import { eq } from 'drizzle-orm';
import { students } from '#db/schema/students.ts';
import { stampedCopies } from '#db/schema/viewing.ts';
import { clearSignInFailures } from '#modules/auth/server/lockout.ts';
import { refuseUnknownCourses } from '#modules/courses/server/unknown-courses.ts';
import { removeCopies } from '#modules/viewing/server/stamping/expiry.ts';
import { onViolation } from '#server/database-errors.ts';
import { db, onlyRow, transaction } from '#server/database.ts';
import { conflict } from '#server/errors.ts';
import { hashPassword } from '#server/passwords.ts';
import type { Handler } from '#server/pipeline.ts';
import type { createStudentAccount, updateStudentAccount } from '../contract.ts';
import { readAccount } from './account-list.ts';
import { grantAccess } from './enrollments.ts';
import { issueInvitations } from './invitation-links.ts';

function refuseTakenUsername(error: unknown): never {
  const taken = conflict('That username is already taken.', 'username');
  return onViolation({ students_username_unique: taken })(error);
}

export const createAccount: Handler<typeof createStudentAccount> = async ({ body, call }) => {
  const { password, invite, folderIds, expiresAt, ...person } = body;
  const { now } = call;
  await refuseUnknownCourses(db(), folderIds, 'folderIds');
  const passwordHash = password ? await hashPassword(password) : null;
  const { id, inviteUrl } = await transaction(async (tx) => {
    const created = await tx
      .insert(students)
      .values({ ...person, passwordHash, createdAt: now })
      .returning({ id: students.id })
      .catch(refuseTakenUsername);
    const { id } = onlyRow(created);
    await grantAccess(tx, { to: eq(students.id, id), folderIds, expiresAt, now });
    // Failures count against a name even before it has an account.
    await clearSignInFailures(tx, person.username);
    const [invitation] = invite ? await issueInvitations(tx, call, created) : [];
    return { id, inviteUrl: invitation?.inviteUrl };
  });
  const message = `Student account ${person.username} created successfully.`;
  return { ...(await readAccount(id, now)), message, inviteUrl };
};

export const editAccount: Handler<typeof updateStudentAccount> = async ({
  params: { id },
  body,
  call,
}) => {
  const before = await readAccount(id, call.now);
  if (Object.keys(body).length === 0) return before;
  await db().update(students).set(body).where(eq(students.id, id)).catch(refuseTakenUsername);
  if (body.username && body.username.toLowerCase() !== before.username.toLowerCase()) {
    // Failures at the new name were not this account's, and its watermarks carry the old one.
    await clearSignInFailures(db(), body.username);
    await removeCopies(eq(stampedCopies.studentId, id));
  }
  return readAccount(id, call.now);
};
