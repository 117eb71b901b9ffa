import { sql } from 'drizzle-orm';
import { folders } from '#db/schema/courses.ts';
import { db } from '#server/database.ts';
import { isEnrolled, isPublic } from '#server/guards/course.ts';
import type { Handler } from '#server/pipeline.ts';
import type { listAdminFolders, listFolders } from '../contract.ts';
import { presentFolder } from './present.ts';

export const readCatalogue: Handler<typeof listFolders> = async ({ viewer, call }) => {
  const enrollment =
    viewer.role === 'student' ? isEnrolled(viewer.student.id, call.now) : sql`false`;
  const rows = await db()
    .select({ course: folders, enrolled: sql<boolean>`${enrollment}` })
    .from(folders)
    .orderBy(folders.id);
  return rows.map(({ course, enrolled }) => {
    const hasAccess = enrolled || isPublic(course) || viewer.role === 'admin';
    const externalUrl = hasAccess && viewer.role !== 'guest' ? course.externalUrl : null;
    return { ...presentFolder(course), hasAccess, externalUrl: externalUrl ?? undefined };
  });
};

export const readFolders: Handler<typeof listAdminFolders> = async () =>
  (await db().select().from(folders).orderBy(folders.id)).map(presentFolder);
