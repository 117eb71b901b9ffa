import { eq } from 'drizzle-orm';
import { students } from '#db/schema/students.ts';
import { stampedCopies } from '#db/schema/viewing.ts';
import { clearSignInFailures } from '#modules/auth/server/lockout.ts';
import { removeCopies } from '#modules/viewing/server/stamping/expiry.ts';
import { transaction } from '#server/database.ts';
import { found } from '#server/errors.ts';
import type { Handler } from '#server/pipeline.ts';
import type { deleteStudentAccount } from '../contract.ts';

/** Foreign keys take every other row with the account. */
export const deleteAccount: Handler<typeof deleteStudentAccount> = async ({ params: { id } }) => {
  await removeCopies(eq(stampedCopies.studentId, id));
  await transaction(async (tx) => {
    const { username } = found(
      await tx.delete(students).where(eq(students.id, id)).returning(),
      'That student',
    );
    await clearSignInFailures(tx, username);
  });
  return { success: true };
};
