import { inArray } from 'drizzle-orm';
import { folders } from '#db/schema/courses.ts';
import type { Database } from '#server/database.ts';
import { invalid, type HttpError } from '#server/errors.ts';

export function unknownCourse(folderId: string, field: string): HttpError {
  return invalid(`There is no course with the ID ${folderId}.`, field);
}

export async function refuseUnknownCourses(
  database: Database,
  folderIds: string[],
  field: string,
): Promise<void> {
  const known = await database
    .select({ folderId: folders.folderId })
    .from(folders)
    .where(inArray(folders.folderId, folderIds));
  const unknown = folderIds.find((wanted) => !known.some(({ folderId }) => folderId === wanted));
  if (unknown) throw unknownCourse(unknown, field);
}
