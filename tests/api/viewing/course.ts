import { expect } from 'vitest';
import type { folders } from '#db/schema/courses.ts';
import type { Reply } from '#tests/support/caller.ts';
import { createCourse, createStudent, signIn, signInAdmin } from '#tests/support/people.ts';
import { makePdf, uploadResource, type TestFile } from '#tests/support/resources.ts';

export const FILE_ROUTES = [
  'GET /api/view/:folderId/:filename',
  'GET /api/preview/:folderId/:filename',
  'GET /api/download/:folderId/:filename',
] as const;

/** A course with one file in it, and a student who is enrolled and signed in. */
export async function courseWithFile(
  values: Partial<typeof folders.$inferInsert> = {},
  file?: TestFile,
) {
  const { folderId } = await createCourse(values);
  const admin = await signInAdmin();
  const upload = file ?? { filename: 'guide.pdf', bytes: await makePdf(['One', 'Two']) };
  const { filename, resourceId } = await uploadResource(admin, {
    ...upload,
    categories: [folderId],
  });
  const student = await createStudent([folderId]);
  const reader = await signIn(student);
  const params = { folderId, filename };
  return { folderId, params, resourceId, bytes: Buffer.from(upload.bytes), admin, student, reader };
}

/** Fetches a presigned address as page code does: with no cookie and no login. */
export async function fetchFile(address: string | null) {
  const response = await fetch(address!);
  expect(response.status).toBe(200);
  return { bytes: Buffer.from(await response.arrayBuffer()), headers: response.headers };
}

export function follow({ status, headers }: Reply<unknown>) {
  expect(status).toBe(302);
  return fetchFile(headers.get('location'));
}
