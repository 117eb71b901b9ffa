import * as z from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { flag, folderId, idParams, orBlank, success, timestampInput } from '#contract/fields.ts';
import { enrollment } from './schemas.ts';

const enrollmentParams = idParams.extend({ folderId });

export const enrollStudent = endpoint({
  route: 'POST /api/admin/student-accounts/:id/enroll',
  summary: 'Enroll a student in a course, or renew an enrollment that has lapsed',
  access: 'admin',
  params: idParams,
  body: z.object({ folderId, expiresAt: timestampInput.nullish() }),
  response: enrollment,
});

export const updateEnrollment = endpoint({
  route: 'PATCH /api/admin/student-accounts/:id/enrollments/:folderId',
  summary: "Change an enrollment's end date, or pause or resume it",
  access: 'admin',
  params: enrollmentParams,
  body: z.object({ expiresAt: orBlank(timestampInput).optional(), isActive: flag.optional() }),
  response: enrollment,
});

export const removeEnrollment = endpoint({
  route: 'DELETE /api/admin/student-accounts/:id/enrollments/:folderId',
  summary: "Remove a student's access to a course",
  access: 'admin',
  params: enrollmentParams,
  response: success,
});
