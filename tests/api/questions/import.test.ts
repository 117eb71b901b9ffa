import { beforeEach, expect, test } from 'vitest';
import type { Sent } from '#client/routes.ts';
import type { Caller } from '#tests/support/caller.ts';
import { createTest } from '#tests/support/exams.ts';
import { createCourse, signInAdmin } from '#tests/support/people.ts';
import { useProduct } from '#tests/support/product.ts';
import { aikenBank, createQuestions } from '#tests/support/questions.ts';
import { range } from '#tests/support/simulation.ts';
import { workbook } from '#tests/support/workbook.ts';

useProduct();

const IMPORT = 'POST /api/admin/questions/import';
let admin: Caller;
let folderId: string;

beforeEach(async () => {
  admin = await signInAdmin();
  ({ folderId } = await createCourse());
});

function send(content: string | Blob, fields: Partial<Sent<typeof IMPORT>['form']> = {}) {
  return admin.call(IMPORT, {
    form: { file: new File([content], 'bank'), category: folderId, ...fields },
  });
}

const bank = (course = folderId) =>
  admin.ok('GET /api/admin/questions', { query: { folderId: course, limit: 1000 } });

test('500 questions with one bad row, imported twice at once: the row is named and nothing is doubled', async () => {
  const rows = Array.from(
    { length: 500 },
    (_, n) => `Question ${n}?,yes,no,${n === 249 ? 'Z' : 'A'}`,
  );
  const csv = ['Question,A,B,Answer', ...rows].join('\n');
  const replies = await Promise.all([send(csv), send(csv)]);

  expect(replies.map(({ body }) => [body.created, body.duplicates]).sort()).toEqual([
    [0, 499],
    [499, 0],
  ]);
  expect(replies[0].body.skipped).toEqual([{ line: 251, reason: 'The key “Z” names no option.' }]);
  expect(await bank()).toHaveLength(499);
});

test('a dry run answers as the import does, and stores nothing', async () => {
  const gift = '$CATEGORY: top/Ports\nSSH port? {~21 =22}\n\nSSH  port? {=22 ~21}';
  const quizId = (await createTest(folderId, { questionIds: [] })).id;
  const { body: preview } = await send(gift, { dryRun: true, quizId });
  expect(preview).toMatchObject({ format: 'gift', created: 1, duplicates: 1, addedToQuiz: 1 });
  expect(await bank()).toEqual([]);

  expect((await send(gift, { quizId })).body).toEqual(preview);
  expect(await bank()).toMatchObject([
    { options: ['21', '22'], correctAnswer: '22', topic: 'Ports', testCount: 1 },
  ]);
});

test('a second import does not bring back a key that was corrected', async () => {
  await send(aikenBank(1));
  const { id } = (await bank())[0]!;
  await admin.ok('PUT /api/admin/questions/:id', {
    params: { id },
    body: { correctAnswer: '443' },
  });
  expect((await send(aikenBank(1))).body).toMatchObject({ created: 0, duplicates: 1 });
  expect(await bank()).toMatchObject([{ id, correctAnswer: '443' }]);
});

test("pasted text goes into a test in the file's order, reusing what the bank has", async () => {
  await send(aikenBank(2).split('\n\n')[1]!);
  const { id } = await createTest(folderId, { questionIds: [] });
  const pasted = await admin.ok(IMPORT, {
    form: { file: aikenBank(3), category: folderId, quizId: id },
  });
  expect(pasted).toMatchObject({ format: 'aiken', created: 2, duplicates: 1, addedToQuiz: 3 });
  const listed = await admin.ok('GET /api/admin/quizzes/:id/questions', { params: { id } });
  expect(listed.map(({ question }) => /\d/.exec(question)?.[0])).toEqual(['1', '2', '3']);
});

test('an ambiguous sheet is refused with its cause and its columns', async () => {
  const csv = 'Question,One,Two,Answer\nSum?,2,1,2';
  expect((await send(csv)).body).toMatchObject({
    code: 'ambiguous_columns',
    sheet: {
      headerLine: 1,
      columns: [{ role: 'question' }, { name: 'One', sample: '2', role: null }, {}, {}],
    },
  });
  const mapping = { options: ['One', 'Two'] };
  expect((await send(csv, { mapping })).body).toMatchObject({
    code: 'ambiguous_keys',
    message: expect.stringContaining('Line 2'),
  });
  expect((await send(csv, { mapping, keyStyle: 'position' })).body.questions).toMatchObject([
    { correctAnswers: ['1'] },
  ]);
});

test('a refused import stores nothing', async () => {
  const own = await createTest(folderId, { questionIds: [] });
  const foreign = await createTest((await createCourse()).folderId);
  const replies = [
    await send('x'.repeat(4 * 1024 * 1024 + 1)),
    await send(aikenBank(10_001)),
    await send(aikenBank(1001), { quizId: own.id }),
    await send(aikenBank(1), { quizId: foreign.id }),
    await send(aikenBank(1), { category: 'nowhere' }),
  ];
  expect(replies.map(({ status, body }) => `${status} ${body.message ?? ''}`)).toEqual([
    expect.stringMatching(/^413 .*4 MB/),
    expect.stringMatching(/^413 .*10,000 questions/),
    expect.stringMatching(/^409 .*at most 1000/),
    '400 That test belongs to another course.',
    '404 That course was not found.',
  ]);
  expect(await bank()).toEqual([]);
});

test.each(['gift', 'csv'] as const)('a bank moves to another course as %s', async (format) => {
  await createQuestions(folderId, [
    {
      options: ['=1+1', '<b>x</b>', 'a && b'],
      correctAnswers: ['=1+1'],
      topic: 'TCP/IP',
      explanation: 'One\n\ntwo',
    },
    {
      questionType: 'multiple_select',
      correctAnswers: ['Right', 'Wrong 2'],
      difficulty: 'advanced',
      points: 3,
    },
    { questionType: 'true_false', correctAnswers: ['False'], examOnly: true },
    { questionType: 'text', correctAnswers: ['ls | wc', '-1'] },
  ]);
  const file = await (
    await admin.fetch(`/api/admin/questions/export?folderId=${folderId}&format=${format}`)
  ).blob();
  if (format === 'csv') expect(await file.text()).toContain(",'=1+1,");
  expect((await send(file)).body).toMatchObject({ created: 0, duplicates: 4 });

  const { folderId: category } = await createCourse();
  await send(file, { category });
  const original = (await bank()).map(({ id, optionIds, folderId: _, ...content }) => content);
  expect(await bank(category)).toMatchObject(original);
});

test('a bank too large for one answer is imported whole, listed in part and exported in files that import', async () => {
  // JSON doubles each backslash, as GIFT does, so the answers outgrow this 3 MB file.
  const rows = range(330).map((n) => `${n}${'\\'.repeat(9000)}?,yes,no,A`);
  const { body } = await send(['Question,A,B,Answer', ...rows].join('\n'));
  expect(JSON.stringify(body).length).toBeLessThan(4_100_000);
  expect([body.created, body.questions.length + body.unlisted]).toEqual([330, 330]);
  expect(JSON.stringify(await bank()).length).toBeLessThan(4_100_000);

  const found: number[] = [];
  let address: string | undefined = `/api/admin/questions/export?folderId=${folderId}&format=gift`;
  while (address) {
    const part: Response = await admin.fetch(address);
    found.push((await send(await part.blob(), { dryRun: true })).body.duplicates);
    address = /<(.*)>/.exec(part.headers.get('Link') ?? '')?.[1];
  }
  expect([found.length, found[0]! + found[1]!]).toEqual([2, 330]);
});

test.each([
  ['Markdown in GIFT', '[markdown]What is ![this](shot.png)? {=A proxy ~A hub}'],
  ['HTML in GIFT', '[html]What is <img src\\="shot.png">? {=A proxy ~A hub}'],
  ['Aiken', 'What is @@PLUGINFILE@@/shot.png?\nA) A proxy\nB) A hub\nANSWER: A'],
  [
    'old Moodle XML',
    '<quiz><question type="shortanswer"><questiontext><text>What is it?</text></questiontext>' +
      '<image>shot.png</image><answer fraction="100"><text>A proxy</text></answer></question></quiz>',
  ],
  [
    'a workbook',
    new Blob([
      workbook(
        [
          [
            ['Question', 'A', 'B', 'Answer'],
            ['What is it?', 'Proxy', 'Hub', 'A'],
          ],
        ],
        { 'xl/media/image1.png': 'picture' },
      ),
    ]),
  ],
])('the trainer is told of an image that is left out of %s', async (_, file) => {
  expect((await send(file)).body).toMatchObject({
    created: 1,
    warnings: [{ reason: expect.stringContaining('left out') }],
  });
});

test('options in broken JSON are named as such, in a sheet and in a call', async () => {
  const { body } = await send(
    'Question\tOptions\tAnswer\nOne?\t["a", "b"]\ta\nTwo?\t["a", "b", "c\tb',
  );
  expect(body).toMatchObject({
    created: 1,
    skipped: [{ line: 3, reason: expect.stringMatching(/^Error parsing options/) }],
  });
  const refused = await admin.call('POST /api/admin/questions', {
    body: { folderId, question: 'Three?', options: '["a", "b', correctAnswer: 'a' },
  });
  expect(refused.body.fields?.options).toMatch(/^Error parsing options/);
});
