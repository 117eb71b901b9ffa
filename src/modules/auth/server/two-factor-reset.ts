import { eq } from 'drizzle-orm';
import { backupCodes } from '#db/schema/auth.ts';
import { students } from '#db/schema/students.ts';
import type { Database } from '#server/database.ts';

export async function turnOffTwoFactor(database: Database, studentId: number): Promise<void> {
  await database
    .update(students)
    .set({ totpSecret: null, totpLastStep: null })
    .where(eq(students.id, studentId));
  await database.delete(backupCodes).where(eq(backupCodes.studentId, studentId));
}
