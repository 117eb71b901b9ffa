import { expect, test } from 'vitest';
import { Caller } from '#tests/support/caller.ts';
import { useProduct } from '#tests/support/product.ts';

useProduct();

/** Written out, not derived from the declarations, so that renaming a route fails here. */
const CALLS = [
  'POST /api/student-login',
  'POST /api/student/mfa-verify',
  'POST /api/validate-session',
  'POST /api/heartbeat',
  'POST /api/student-logout',
  'POST /api/contact',
  'GET /api/blog/posts',
  'GET /api/folders',
  'GET /api/search?q={text}&category={category}',
  'GET /api/search/folder/{folderId}?q={text}',
  'GET /api/student/{id}/enrollments',
  'GET /api/student-stats/{id}',
  'GET /api/student-achievements/{id}',
  'GET /api/available-courses/{id}',
  'GET /api/resources/{folderId}',
  'POST /api/generate-pdf-token',
  'GET /api/view/{folderId}/{filename}?token={token}',
  'GET /api/download/{folderId}/{filename}',
  'GET /api/preview/{category}/{filename}',
  'POST /api/student/{id}/2fa/setup',
  'POST /api/student/{id}/2fa/enable',
  'GET /api/quizzes/{category}',
  'GET /api/student/{id}/quiz-attempts',
  'GET /api/quiz/{id}',
  'POST /api/quiz/{id}/attempt',
  'GET /api/quiz-templates',
  'POST /api/generate-quiz',
  'POST /api/submit-quiz',
  'POST /api/verify-password',
  'POST /api/admin/upload',
  'GET /api/admin/resources',
  'DELETE /api/admin/resources/{id}',
  'GET /api/view/{filename}',
  'GET /api/download/{filename}',
  'GET /api/admin/folders',
  'POST /api/admin/folders',
  'PUT /api/admin/folders/{id}',
  'DELETE /api/admin/folders/{id}',
  'DELETE /api/admin/password-usage/{folderId}',
  'GET /api/admin/student-accounts',
  'GET /api/admin/student-accounts/{id}',
  'GET /api/admin/all-access-logs',
  'POST /api/admin/student-accounts',
  'DELETE /api/admin/student-accounts/{id}',
  'PATCH /api/admin/student-accounts/{id}/toggle-active',
  'POST /api/admin/students/{id}/unlock',
  'POST /api/admin/students/{id}/lock',
  'POST /api/admin/student-accounts/{id}/enroll',
  'DELETE /api/admin/student-accounts/{id}/enrollments/{folderId}',
  'POST /api/admin/student-accounts/{id}/disable-mfa',
  'POST /api/admin/student-accounts/{id}/change-password',
  'GET /api/admin/videos',
  'POST /api/admin/videos',
  'DELETE /api/admin/videos/{id}',
  'GET /api/admin/blog-posts',
  'POST /api/admin/blog-posts',
  'PUT /api/admin/blog-posts/{id}',
  'DELETE /api/admin/blog-posts/{id}',
  'POST /api/admin/blog-posts/{id}/toggle-featured',
  'GET /api/admin/quizzes',
  'POST /api/admin/quizzes',
  'DELETE /api/admin/quizzes/{id}',
  'GET /api/admin/quizzes/{id}/questions',
  'POST /api/admin/quizzes/{id}/questions',
  'DELETE /api/admin/quizzes/questions/{id}',
  'GET /api/admin/system/stats',
  'GET /api/admin/security-logs?limit=50',
  'GET /api/admin/metrics/latest',
  'GET /api/contact-messages',
  'PATCH /api/contact-messages/{id}/read',
  'GET /api/admin/quiz-attempts',
  'GET /api/health',
  'POST /api/admin/student-accounts/{id}/invite',
  'POST /api/student/accept-invite',
  'GET /api/student/{id}/dashboard',
  'PATCH /api/admin/student-accounts/{id}/enrollments/{folderId}',
  'POST /api/admin/student-accounts/import',
  'POST /api/admin/uploads',
  'POST /api/admin/uploads/{uploadId}/complete',
  'POST /api/quiz/{id}/start',
  'GET /api/attempts/{id}',
  'PUT /api/attempts/{id}/answers',
  'POST /api/attempts/{id}/abandon',
  'POST /api/admin/questions/import',
  'GET /api/student/{id}/readiness/{folderId}',
  'POST /api/admin/site/publish',
  'GET /api/admin/site/status',
];

/** A function gives every answer a request id, a refusal too. The router's own 404 has none. */
async function isServed(call: string) {
  const [method, address = ''] = call.replace(/\{\w+\}/g, '1').split(' ');
  const response = await new Caller().fetch(address, { method });
  await response.body?.cancel();
  return response.headers.has('X-Request-Id') && response.status < 500;
}

test('every call that outside scripts rely on reaches a function', async () => {
  const missing: string[] = [];
  for (const call of CALLS) if (!(await isServed(call))) missing.push(call);
  expect(missing).toEqual([]);
});

test('an unknown path or method does not count as served', async () => {
  expect(await isServed('GET /api/no-such-call')).toBe(false);
  expect(await isServed('DELETE /api/folders')).toBe(false);
});
