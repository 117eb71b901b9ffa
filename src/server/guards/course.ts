import { and, eq, gt, isNotNull, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { devicePlaces } from '#db/schema/auth.ts';
import { folders } from '#db/schema/courses.ts';
import { enrollments, isLiveEnrollment } from '#db/schema/students.ts';
import { db, type Bound } from '../database.ts';
import { found, HttpError } from '../errors.ts';
import { requireSignedIn, type StudentLogin } from './student.ts';
import type { Viewer } from './viewer.ts';

export type Course = typeof folders.$inferSelect;

/** A folder id, or a subquery that selects one. */
export type CourseReference = string | SQLWrapper;

export interface StudentOnDevice {
  id: Bound<number>;
  deviceId: Bound<string>;
}

// These conditions are scalar subqueries. PostgreSQL plans an EXISTS twice, for every answer saved.

/** A condition on `folders`: the student's enrollment is active and has not ended. */
export function isEnrolled(studentId: Bound<number>, now: Bound<Date>): SQL {
  return isNotNull(
    db()
      .select({ id: enrollments.id })
      .from(enrollments)
      .where(
        and(
          eq(enrollments.studentId, studentId),
          eq(enrollments.folderId, folders.folderId),
          isLiveEnrollment(now),
        ),
      ),
  );
}

/** A condition on `folders`: `aggregate` over the student's places in the course. */
function overPlaces(studentId: Bound<number>, aggregate: SQL): SQL {
  return sql`(select ${aggregate} from ${devicePlaces}
    where ${devicePlaces.studentId} = ${studentId} and ${devicePlaces.folderId} = ${folders.folderId}
      and ${devicePlaces.place} <= ${folders.maxDevices})`;
}

function includesDevice(deviceId: Bound<string>): SQL {
  return sql`coalesce(bool_or(${devicePlaces.deviceId} = ${deviceId}), false)`;
}

/** Free and released, so it needs neither a login nor an enrollment. */
export function isPublic({ priceMinor, isComingSoon }: Course): boolean {
  return priceMinor === 0 && !isComingSoon;
}

const isFree = eq(folders.priceMinor, 0);
export const isOpenToAll = sql`(${isFree} and not ${folders.isComingSoon})`;

export function isOpenToStudent(student: StudentOnDevice, now: Bound<Date>): SQL {
  const { id, deviceId } = student;
  const fits = overPlaces(id, sql`${includesDevice(deviceId)} or count(*) < ${folders.maxDevices}`);
  return sql`(${isOpenToAll} or (${isEnrolled(id, now)} and (${isFree} or ${fits})))`;
}

/** A condition on `folders`: the courses that this viewer can open now, on this device. */
export function isOpenTo(viewer: Viewer, now: Date): SQL {
  if (viewer.role === 'admin') return sql`true`;
  return viewer.role === 'guest' ? isOpenToAll : isOpenToStudent(viewer.student, now);
}

/** Tries each free place in turn; the table's two keys let exactly one of them be taken. */
async function takePlace(
  { id, deviceId }: StudentLogin,
  { folderId, maxDevices }: Course,
): Promise<boolean> {
  const mine = and(eq(devicePlaces.studentId, id), eq(devicePlaces.folderId, folderId));
  // Places beyond a limit that has since been lowered count for nothing.
  await db()
    .delete(devicePlaces)
    .where(and(mine, gt(devicePlaces.place, maxDevices)));
  await db().execute(sql`
    insert into ${devicePlaces} (student_id, folder_id, place, device_id)
    select ${id}, ${folderId}, place, ${deviceId} from generate_series(1, ${maxDevices}::int) as place
    on conflict do nothing`);
  // Counted afresh: a parallel call from this same device may be the one that took it.
  return (await db().$count(devicePlaces, and(mine, eq(devicePlaces.deviceId, deviceId)))) > 0;
}

/** The course, if the viewer may open it. A student's first visit takes a device place. */
export async function openCourse(
  viewer: Viewer,
  reference: CourseReference,
  now: Date,
): Promise<Course> {
  const student = viewer.role === 'student' ? viewer.student : undefined;
  const rows = await db()
    .select({
      course: folders,
      enrolled: sql<boolean>`${student ? isEnrolled(student.id, now) : sql`false`}`,
      placed: sql<boolean>`${student ? overPlaces(student.id, includesDevice(student.deviceId)) : sql`false`}`,
    })
    .from(folders)
    .where(eq(folders.folderId, reference));
  const { course, enrolled, placed } = found(
    rows,
    typeof reference === 'string' ? 'That course' : 'That item',
  );
  if (viewer.role === 'admin' || isPublic(course)) return course;

  const login =
    viewer.role === 'student'
      ? viewer.student
      : requireSignedIn(viewer.awaitingMfa, viewer.lacksDeviceCookie);
  const extra = { folderId: course.folderId };
  if (!enrolled) {
    const message = `You have no active enrollment in ${course.folderName}.`;
    throw new HttpError(403, 'not_enrolled', message, { extra });
  }
  if (course.priceMinor > 0 && !placed && !(await takePlace(login, course))) {
    const places =
      course.maxDevices === 1 ? 'another device' : `${course.maxDevices} other devices`;
    const message = `${course.folderName} is already in use on ${places}.`;
    throw new HttpError(403, 'device_limit', message, { extra });
  }
  return course;
}
