import { and, eq } from 'drizzle-orm';
import { folders } from '#db/schema/courses.ts';
import { enrollments } from '#db/schema/students.ts';
import { presentFolder } from '#modules/courses/server/present.ts';
import { db } from '#server/database.ts';
import type { Handler, Result } from '#server/pipeline.ts';
import type { getDashboard, listAvailableCourses, listOwnEnrollments } from '../contract.ts';
import { presentEnrollment } from '../enrollment-status.ts';

type Courses = Pick<Result<typeof getDashboard>, 'enrollments' | 'availableCourses'>;

/** A course whose enrollment has lapsed is in both lists, since it can be bought again. */
export async function readCoursesOf(studentId: number, now: Date): Promise<Courses> {
  const rows = await db()
    .select({ course: folders, stored: enrollments })
    .from(folders)
    .leftJoin(
      enrollments,
      and(eq(enrollments.folderId, folders.folderId), eq(enrollments.studentId, studentId)),
    )
    .orderBy(folders.id);
  const courses: Courses = { enrollments: [], availableCourses: [] };
  for (const { course, stored } of rows) {
    const enrollment = stored && presentEnrollment(stored, course.folderName, now);
    const isActive = enrollment?.status === 'active';
    if (enrollment)
      courses.enrollments.push({ ...enrollment, isActive, description: course.description });
    if (!isActive) courses.availableCourses.push(presentFolder(course));
  }
  return courses;
}

export const readOwnEnrollments: Handler<typeof listOwnEnrollments> = async ({ student, call }) =>
  (await readCoursesOf(student.id, call.now)).enrollments;

export const readAvailableCourses: Handler<typeof listAvailableCourses> = async ({
  student,
  call,
}) => (await readCoursesOf(student.id, call.now)).availableCourses;
