import { expect, test } from 'vitest';
import type { Sent } from '#client/routes.ts';
import { answersTo, choose, takeTest } from '#tests/support/exams.ts';
import { createStudent, signIn, signInAdmin } from '#tests/support/people.ts';
import { useProduct } from '#tests/support/product.ts';
import { sitTest } from './sitting.ts';

useProduct();

async function trainerOf(questionId: number) {
  const admin = await signInAdmin();
  const params = { questionId };
  return {
    edit: (body: Sent<'PUT /api/admin/questions/:id'>['body']) =>
      admin.ok('PUT /api/admin/questions/:id', { params: { id: questionId }, body }),
    preview: () => admin.ok('GET /api/admin/regrades/:questionId', { params }),
    regrade: (version?: number) =>
      admin.call('POST /api/admin/regrades/:questionId', { params, body: { version } }),
  };
}

test('a corrected key shows who is affected, regrades them once and keeps the wording that they saw', async () => {
  const { folderId, quizId, questionIds, attempt, student, submit, read, start } = await sitTest(
    3,
    { passingScore: 60 },
  );
  await submit(answersTo(attempt, 1));
  const perfect = await signIn(await createStudent([folderId]));
  const { attemptId: perfectId } = await takeTest(perfect, quizId);
  const running = await start(perfect);

  const { edit, preview, regrade } = await trainerOf(questionIds[1]!);
  expect(await preview()).toMatchObject({ outdated: 0, changes: [] });
  await edit({ question: 'Reworded', correctAnswer: 'Wrong 1', explanation: 'Corrected' });
  const foreseen = await preview();
  expect(foreseen).toMatchObject({
    version: 2,
    correctAnswers: ['Wrong 1'],
    outdated: 3,
    reworded: 3,
    gained: 1,
    lost: 1,
    changes: [
      {
        studentUsername: student.username,
        oldScore: 33,
        newScore: 67,
        passedBefore: false,
        passed: true,
      },
      { attemptId: perfectId, oldScore: 100, newScore: 67, passed: true },
    ],
  });
  expect((await regrade(1)).status).toBe(409);
  expect((await read()).body.result?.score).toBe(33);

  const replies = await Promise.all([regrade(2), regrade(2)]);
  expect(replies.map(({ body }) => body)).toContainEqual(foreseen);
  expect(replies.map(({ body }) => body.outdated).sort()).toEqual([0, 3]);
  expect((await read()).body.result).toMatchObject({
    score: 67,
    passed: true,
    correctAnswers: 2,
    pointsEarned: 10,
    review: [
      { correct: true },
      {
        correct: true,
        question: attempt.questions[1]?.question,
        correctAnswers: ['Wrong 1'],
        explanation: 'Corrected',
      },
      { correct: false },
    ],
  });
  const body = {
    attemptId: running.attemptId,
    answers: [choose(running.questions[1]!, 'Wrong 1')],
  };
  expect((await perfect.ok('POST /api/submit-quiz', { body })).correctAnswers).toBe(1);
});

test('an attempt that never offered the new answer is left alone', async () => {
  const { first, attempt, submit, read } = await sitTest(1);
  await submit(answersTo(attempt));
  const { edit, regrade } = await trainerOf(first.id);
  await edit({ options: [...first.options.map(({ text }) => text), 'New'], correctAnswer: 'New' });
  expect((await regrade()).body).toMatchObject({ outdated: 0, incomparable: 1 });
  expect((await read()).body.result?.score).toBe(100);
});

test('accepting another spelling credits those who typed it, and can be taken back', async () => {
  const { first, submit, read } = await sitTest([
    { questionType: 'text', options: [], correctAnswers: ['authorisation'] },
  ]);
  await submit([{ questionId: first.id, text: 'Authorization', revision: 1 }]);
  const { edit, regrade } = await trainerOf(first.id);
  for (const [correctAnswer, score] of [
    [['authorisation', 'authorization'], 100],
    [['authorisation'], 0],
  ] as const) {
    await edit({ correctAnswer: [...correctAnswer] });
    await regrade();
    expect((await read()).body.result).toMatchObject({ score, review: [{ correct: score > 0 }] });
  }
});
