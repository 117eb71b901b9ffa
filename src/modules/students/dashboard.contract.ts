import * as z from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { id } from '#contract/fields.ts';
import { folder } from '#modules/courses/schemas.ts';
import { achievement, stats } from '#modules/practice/schemas.ts';
import { enrollment } from './schemas.ts';

const params = z.object({ studentId: id });

/** Here `isActive` is false once the end date has passed. */
const ownEnrollment = enrollment.extend({ description: z.string() });

export const listOwnEnrollments = endpoint({
  route: 'GET /api/student/:studentId/enrollments',
  summary: "List the student's enrollments",
  access: 'student',
  params,
  response: z.array(ownEnrollment),
});

export const listAvailableCourses = endpoint({
  route: 'GET /api/available-courses/:studentId',
  summary: 'List the courses in which the student has no current enrollment',
  access: 'student',
  params,
  response: z.array(folder),
});

export const getDashboard = endpoint({
  route: 'GET /api/student/:studentId/dashboard',
  summary: "Read everything on the student's dashboard",
  access: 'student',
  params,
  response: z.object({
    username: z.string(),
    twoFactorEnabled: z.boolean(),
    stats,
    achievements: z.array(achievement),
    enrollments: z.array(ownEnrollment),
    availableCourses: z.array(folder),
  }),
});
