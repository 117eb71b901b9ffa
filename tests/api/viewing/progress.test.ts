import { expect, test } from 'vitest';
import { createStudent, signIn } from '#tests/support/people.ts';
import { useProduct } from '#tests/support/product.ts';
import { courseWithFile } from './course.ts';

useProduct();

const LIST = 'GET /api/resource-progress/:folderId';
const SAVE = 'PUT /api/resource-progress/:folderId/:resourceId';
const TOKEN = 'POST /api/generate-pdf-token';

test('a bookmark, a tick and a place saved at once all stay, and follow only that student', async () => {
  const { folderId, resourceId, params: file, student, reader } = await courseWithFile();
  const params = { folderId, resourceId };
  const changes = [{ bookmarked: true }, { done: true }, { position: 12 }];
  await Promise.all(changes.map((body) => reader.ok(SAVE, { params, body })));
  await reader.ok(SAVE, { params, body: { bookmarked: false } });

  const phone = await signIn(student);
  expect(await phone.ok(LIST, { params })).toMatchObject([
    { resourceId, bookmarked: false, done: true, position: 12, openCount: 0, lastOpenedAt: null },
  ]);
  expect((await phone.ok(TOKEN, { body: file })).position).toBe(12);
  const classmate = await signIn(await createStudent([folderId]));
  expect(await classmate.ok(LIST, { params })).toEqual([]);
  expect(await phone.ok(LIST, { params: { folderId: 'general' } })).toEqual([]);
});

test('each opening counts once, and a renewal not at all', async () => {
  const { folderId, params, reader } = await courseWithFile();
  const { token } = await reader.ok(TOKEN, { body: params });
  await reader.ok('GET /api/view/:folderId/:filename', { params, query: { token } });
  await reader.ok(TOKEN, { body: { ...params, renewal: true } });
  await reader.ok('GET /api/download/:folderId/:filename', { params });
  expect(await reader.ok(LIST, { params: { folderId } })).toMatchObject([
    { openCount: 2, lastOpenedAt: expect.any(String) },
  ]);
});

test("a bad place, an empty change and another course's resource are refused", async () => {
  const { folderId, resourceId, reader } = await courseWithFile();
  const params = { folderId, resourceId };
  for (const body of [{}, { position: -1 }, { position: 1.5 }, { position: 1e12 }, { done: 'yes' }])
    expect((await reader.send(SAVE, { params, body })).status, JSON.stringify(body)).toBe(400);
  const elsewhere = { params: { folderId: 'general', resourceId }, body: { done: true } };
  expect((await reader.call(SAVE, elsewhere)).status).toBe(404);
  expect(await reader.ok(LIST, { params })).toEqual([]);
});
