import { expect, test } from 'vitest';
import { createCourse, signInAdmin } from '#tests/support/people.ts';
import { useProduct } from '#tests/support/product.ts';
import { createQuestions } from '#tests/support/questions.ts';

useProduct();

test('three blueprints ship, and only that of CISSP is marked as confirmed', async () => {
  const shipped = await (await signInAdmin()).ok('GET /api/admin/blueprints');
  expect(
    shipped.map((one) => [
      one.folderId,
      one.confirmed,
      one.effectiveFrom,
      one.domains.map(({ weight }) => weight),
    ]),
  ).toEqual([
    ['aws', false, '2025-12-02', [16, 14, 18, 20, 18, 14]],
    ['ceh', false, null, [6, 17, 15, 24, 14, 5, 10, 5, 5]],
    ['cissp', true, '2024-04-15', [16, 10, 13, 13, 13, 12, 13, 10]],
  ]);
});

test('domains are adopted, renamed and dropped without losing their questions', async () => {
  const admin = await signInAdmin();
  const params = { folderId: (await createCourse()).folderId };
  await createQuestions(params.folderId, [{ topic: 'Ports' }, { topic: 'Ciphers' }]);
  const save = (...domains: { id?: number; name: string; weight: number }[]) =>
    admin.call('PUT /api/admin/blueprints/:folderId', {
      params,
      body: { examName: 'Sample', effectiveFrom: '', domains },
    });
  const topics = async () =>
    (await admin.ok('GET /api/admin/topics', { query: params })).map((one) => [
      one.name,
      one.weight,
      one.questionCount,
    ]);

  const { id } = (await save({ name: 'ports', weight: 60 }, { name: 'Ciphers', weight: 40 })).body
    .domains[0]!;
  await save({ name: 'Law', weight: 12.5 }, { id, name: 'Networks', weight: 87.5 });
  const saved = [
    ['Law', 12.5, 0],
    ['Networks', 87.5, 1],
    ['Ciphers', 0, 1],
  ];
  expect(await topics()).toEqual(saved);

  expect((await save({ id, name: 'Ciphers', weight: 1 })).status).toBe(409);
  expect((await save({ name: 'Law', weight: 1 }, { name: 'LAW', weight: 1 })).status).toBe(400);
  expect(await topics()).toEqual(saved);

  await admin.ok('DELETE /api/admin/blueprints/:folderId', { params });
  expect(await topics()).toEqual([
    ['Ciphers', 0, 1],
    ['Networks', 0, 1],
  ]);
});
