import { eq } from 'drizzle-orm';
import { folders } from '#db/schema/courses.ts';
import { quizzes } from '#db/schema/exams.ts';
import type { Database } from '#server/database.ts';
import { found } from '#server/errors.ts';

/** Makes writes to one course's bank take turns, so that two imports at once double nothing. */
export async function lockCourse(tx: Database, folderId: string): Promise<void> {
  const rows = await tx
    .select({ folderId: folders.folderId })
    .from(folders)
    .where(eq(folders.folderId, folderId))
    .for('no key update');
  found(rows, 'That course');
}

/** Makes changes to one test's list take turns. Gives the test's course. */
export async function lockTest(tx: Database, quizId: number): Promise<string> {
  const rows = await tx
    .select({ folderId: quizzes.folderId })
    .from(quizzes)
    .where(eq(quizzes.id, quizId))
    .for('no key update');
  return found(rows, 'That test').folderId;
}
