import { and, eq, gt, isNotNull, isNull, max, or, sql } from 'drizzle-orm';
import { folders } from '#db/schema/courses.ts';
import { attempts } from '#db/schema/exams.ts';
import { estimates, type StoredEstimate } from '#db/schema/practice.ts';
import { listings } from '#db/schema/resources.ts';
import { enrollments, examDates, students } from '#db/schema/students.ts';
import { resourceProgress } from '#db/schema/viewing.ts';
import { db } from '#server/database.ts';
import { found } from '#server/errors.ts';

export interface Member {
  studentId: number;
  username: string;
  fullName: string | null;
  email: string | null;
  cohort: string | null;
  examDate: string | null;
  enrolledAt: Date | null;
  /** When they last began a quiz or opened material in this course. */
  lastActiveAt: Date | null;
  /** Changes with every result and every regrade. Null before the first result. */
  results: string | null;
  basis: string | null;
  estimate: StoredEstimate | null;
}

/** By name: the active students who are enrolled or, in a free course, have begun a quiz. */
export async function loadRoster(
  folderId: string,
  now: Date,
  cohort?: string | null,
): Promise<Member[]> {
  const course = found(
    await db().select().from(folders).where(eq(folders.folderId, folderId)),
    'That course',
  );
  const quizzed = db()
    .select({
      studentId: attempts.studentId,
      at: max(attempts.startedAt).as('quizzed_at'),
      results: sql<
        string | null
      >`count(${attempts.score}) || ':' || sum(${attempts.correctAnswers})`.as('results'),
    })
    .from(attempts)
    .where(eq(attempts.folderId, folderId))
    .groupBy(attempts.studentId)
    .as('quizzed');
  const studied = db()
    .select({
      studentId: resourceProgress.studentId,
      at: max(resourceProgress.lastOpenedAt).as('studied_at'),
    })
    .from(resourceProgress)
    .innerJoin(listings, eq(listings.resourceId, resourceProgress.resourceId))
    .where(eq(listings.folderId, folderId))
    .groupBy(resourceProgress.studentId)
    .as('studied');
  const enrolled = and(
    eq(enrollments.isActive, true),
    or(isNull(enrollments.expiresAt), gt(enrollments.expiresAt, now)),
  );

  return db()
    .select({
      studentId: students.id,
      username: students.username,
      fullName: students.fullName,
      email: students.email,
      cohort: students.cohort,
      examDate: examDates.examDate,
      enrolledAt: enrollments.enrolledAt,
      lastActiveAt: sql`greatest(${quizzed.at}, ${studied.at})`.mapWith(attempts.finishedAt),
      results: quizzed.results,
      basis: estimates.basis,
      estimate: estimates.estimate,
    })
    .from(students)
    .leftJoin(
      enrollments,
      and(eq(enrollments.studentId, students.id), eq(enrollments.folderId, folderId)),
    )
    .leftJoin(
      examDates,
      and(eq(examDates.studentId, students.id), eq(examDates.folderId, folderId)),
    )
    .leftJoin(
      estimates,
      and(eq(estimates.studentId, students.id), eq(estimates.folderId, folderId)),
    )
    .leftJoin(quizzed, eq(quizzed.studentId, students.id))
    .leftJoin(studied, eq(studied.studentId, students.id))
    .where(
      and(
        eq(students.isActive, true),
        or(enrolled, course.priceMinor === 0 ? isNotNull(quizzed.studentId) : undefined),
        cohort ? eq(students.cohort, cohort) : undefined,
      ),
    )
    .orderBy(sql`lower(coalesce(${students.fullName}, ${students.username}))`, students.id);
}
