import { and, eq, exists, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { folders } from '#db/schema/courses.ts';
import { listings, resources } from '#db/schema/resources.ts';
import { db } from '#server/database.ts';
import { found } from '#server/errors.ts';

export type Material = typeof resources.$inferSelect & { watermarked: boolean };

/** Any course counts: otherwise a second listing would hand out the original. */
function isInWatermarkedCourse(): SQL {
  const other = alias(listings, 'other');
  return exists(
    db()
      .select({ folderId: other.folderId })
      .from(other)
      .innerJoin(folders, eq(folders.folderId, other.folderId))
      .where(and(eq(other.resourceId, resources.id), eq(folders.watermark, true))),
  );
}

/** The resource that `which` picks out, if this course lists it. */
export async function findListed(folderId: string, which: SQL): Promise<Material> {
  const rows = await db()
    .select({ resource: resources, marked: sql<boolean>`${isInWatermarkedCourse()}` })
    .from(resources)
    .innerJoin(listings, eq(listings.resourceId, resources.id))
    .where(and(eq(listings.folderId, folderId), which));
  const { resource, marked } = found(rows, 'That file');
  return { ...resource, watermarked: marked && resource.fileType === 'pdf' };
}

/** Any resource, as the admin sees it. */
export async function findOriginal(filename: string): Promise<Material> {
  const rows = await db().select().from(resources).where(eq(resources.filename, filename));
  return { ...found(rows, 'That file'), watermarked: false };
}
