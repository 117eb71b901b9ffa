import { and, eq, getTableColumns, sql } from 'drizzle-orm';
import { IN_COURSE_ORDER, listings, resources } from '#db/schema/resources.ts';
import { resourceProgress } from '#db/schema/viewing.ts';
import { db, onlyRow } from '#server/database.ts';
import type { Viewer } from '#server/guards/viewer.ts';
import type { Handler } from '#server/pipeline.ts';
import type { listResourceProgress, saveResourceProgress } from '../contract.ts';
import { findListed } from './material.ts';

const KEY = [resourceProgress.studentId, resourceProgress.resourceId];

export const readProgress: Handler<typeof listResourceProgress> = ({ student, course }) =>
  db()
    .select(getTableColumns(resourceProgress))
    .from(resourceProgress)
    .innerJoin(listings, eq(listings.resourceId, resourceProgress.resourceId))
    .where(and(eq(resourceProgress.studentId, student.id), eq(listings.folderId, course.folderId)))
    .orderBy(IN_COURSE_ORDER);

/** Only the fields that were sent change, so a bookmark and a place can be saved at once. */
export const writeProgress: Handler<typeof saveResourceProgress> = async ({
  params: { folderId, resourceId },
  body,
  student,
}) => {
  await findListed(folderId, eq(resources.id, resourceId));
  return onlyRow(
    await db()
      .insert(resourceProgress)
      .values({ studentId: student.id, resourceId, ...body })
      .onConflictDoUpdate({ target: KEY, set: body })
      .returning(),
  );
};

/** Counts a student's opening of a resource, and gives the place where they left it. */
export async function countOpening(viewer: Viewer, resourceId: number, now: Date): Promise<number> {
  if (viewer.role !== 'student') return 0;
  const rows = await db()
    .insert(resourceProgress)
    .values({ studentId: viewer.student.id, resourceId, openCount: 1, lastOpenedAt: now })
    .onConflictDoUpdate({
      target: KEY,
      set: { openCount: sql`${resourceProgress.openCount} + 1`, lastOpenedAt: now },
    })
    .returning();
  return onlyRow(rows).position;
}
