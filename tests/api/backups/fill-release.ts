import { eq } from 'drizzle-orm';
import { deviceSwaps } from '#db/schema/auth.ts';
import { backupRuns } from '#db/schema/backups.ts';
import { folders } from '#db/schema/courses.ts';
import { loadedSamples } from '#db/schema/operations.ts';
import { calibrations } from '#db/schema/practice.ts';
import { discardedFiles } from '#db/schema/resources.ts';
import { recordBuild } from '#modules/site/server/builds.ts';
import { db } from '#server/database.ts';
import { hashPassword } from '#server/passwords.ts';
import { codeFor, RFC_SECRET } from '#tests/support/authenticator.ts';
import { createPost, uploadImage } from '#tests/support/blog.ts';
import { Caller } from '#tests/support/caller.ts';
import { createTest, takeTest } from '#tests/support/exams.ts';
import { inviteToken } from '#tests/support/invitations.ts';
import { createStudent } from '#tests/support/people.ts';
import { createTemplate, generate } from '#tests/support/practice.ts';
import { makePdf, uploadResource } from '#tests/support/resources.ts';
import { FIXTURE } from './releases.ts';

const folderId = 'cissp';
const { username, password, adminPassword } = FIXTURE;
const authenticator = () => ({ secret: RFC_SECRET, token: codeFor(RFC_SECRET, -1) });

async function fillAsAdmin(admin: Caller) {
  await admin.ok('POST /api/verify-password', { body: { password: adminPassword } });
  await inviteToken(admin, await createStudent());
  const { path } = await uploadImage(admin);
  const post = await createPost(admin, { title: 'A sample post', content: `![A figure](${path})` });
  await admin.ok('PUT /api/admin/blog-posts/:id', {
    params: { id: post.id },
    body: { title: post.title, content: post.content, slug: 'a-renamed-sample-post' },
  });
  await recordBuild(() => Promise.resolve());
  const bytes = await makePdf(['A sample page']);
  return uploadResource(admin, { filename: 'guide.pdf', bytes, categories: [folderId] });
}

async function fillAsStudent(student: Caller, resourceId: number) {
  const passwordHash = await hashPassword(password);
  const { id: studentId } = await createStudent([folderId], { username, passwordHash });
  const login = await student.ok('POST /api/student-login', { body: { username, password } });
  student.sessionId = login.sessionId;
  const params = { studentId, folderId };

  const { id, questionIds } = await createTest(folderId, { questionCount: 4 });
  const questionId = questionIds[0]!;
  await takeTest(student, id, 3);
  await student.ok('POST /api/questions/:id/report', {
    params: { id: questionId },
    body: { comment: 'A sample report.' },
  });
  await generate(student, (await createTemplate(folderId, { questionCount: 2 })).id);
  await student.ok('PUT /api/resource-progress/:folderId/:resourceId', {
    params: { folderId, resourceId },
    body: { bookmarked: true, position: 1 },
  });
  await student.ok('PUT /api/student/:studentId/exam-dates/:folderId', {
    params,
    body: { examDate: `${new Date().getFullYear() + 1}-06-01` },
  });
  await student.ok('POST /api/student/:studentId/2fa/enable', { params, body: authenticator() });
  return { studentId, questionId };
}

/** Leaves a few rows in every table, through the product's own calls wherever that is short. */
export async function fillRelease(origin: string) {
  const paid = { priceMinor: 10_000, originalPriceMinor: 10_000, maxDevices: 2 };
  await db().update(folders).set(paid).where(eq(folders.folderId, folderId));
  const admin = new Caller(origin);
  const { resourceId } = await fillAsAdmin(admin);
  const { studentId, questionId } = await fillAsStudent(new Caller(origin), resourceId);
  await admin.ok('GET /api/admin/readiness/:folderId', { params: { folderId } });
  await admin.ok('POST /api/admin/account/2fa/enable', {
    body: { ...authenticator(), currentPassword: adminPassword },
  });

  const visitor = new Caller(origin);
  await visitor.ok('POST /api/contact', {
    body: {
      name: 'Sample Visitor',
      email: 'visitor@example.com',
      subject: 'training',
      message: 'When is the next course?',
    },
  });
  await visitor.call('POST /api/student-login', { body: { username, password: 'a wrong one' } });

  await db().insert(deviceSwaps).values({ studentId, folderId });
  await db()
    .insert(calibrations)
    .values({ questionId, difficulty: 0.1, discrimination: 1.2, uncertainty: 0.3 });
  await db().insert(discardedFiles).values({ objectKey: 'resources/discarded.pdf' });
  await db().insert(loadedSamples).values({ name: 'student' });
  await db().insert(backupRuns).values({ kind: 'nightly', size: 10_240 });
}
