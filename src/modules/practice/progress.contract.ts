import * as z from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { folderId, id, success, timestamp } from '#contract/fields.ts';
import { attempt, attemptKind } from '#modules/exams/schemas.ts';
import { achievement, nextStep, readiness, stats } from './schemas.ts';

const ofStudent = z.object({ studentId: id });
const inCourse = ofStudent.extend({ folderId });

export const getStudentStats = endpoint({
  route: 'GET /api/student-stats/:studentId',
  summary: "Read a student's points, level, streaks and averages",
  access: 'student',
  params: ofStudent,
  response: stats,
});

export const listStudentAchievements = endpoint({
  route: 'GET /api/student-achievements/:studentId',
  summary: 'List the achievements that a student has unlocked, newest first',
  access: 'student',
  params: ofStudent,
  response: z.array(achievement),
});

export const getReadiness = endpoint({
  route: 'GET /api/student/:studentId/readiness/:folderId',
  summary: "Forecast a student's score on a full mock from a course's bank",
  access: 'course-student',
  params: inCourse,
  response: readiness,
});

export const getCourseProgress = endpoint({
  route: 'GET /api/student/:studentId/course-progress/:folderId',
  summary: 'Read all that the Progress tab shows',
  access: 'course-student',
  params: inCourse,
  response: z.object({
    readiness,
    /** Questions of the bank that the student has never been shown. */
    unseen: z.int(),
    material: z.object({ done: z.int(), total: z.int() }),
    /** The latest results, oldest first. */
    scores: z.array(
      z.object({
        attemptId: z.int(),
        title: z.string(),
        kind: attemptKind,
        score: z.int(),
        completedAt: timestamp,
      }),
    ),
    nextSteps: z.array(nextStep),
  }),
});

export const getReview = endpoint({
  route: 'GET /api/student/:studentId/review/:folderId',
  summary: "Count the missed questions that are due in today's review",
  access: 'course-student',
  params: inCourse,
  response: z.object({
    due: z.int(),
    /** The next day on which more fall due. */
    next: z.object({ inDays: z.int(), count: z.int() }).nullable(),
    daysToExam: z.int().nullable(),
    running: z.boolean(),
  }),
});

export const startReview = endpoint({
  route: 'POST /api/student/:studentId/review/:folderId/start',
  summary: "Start today's review, or resume it",
  access: 'course-student',
  params: inCourse,
  response: attempt,
});

export const runRecalibration = endpoint({
  route: 'POST /api/jobs/recalibration',
  summary: "Measure every question's difficulty from the answers given",
  access: 'job',
  body: z.object({}),
  response: success,
});
