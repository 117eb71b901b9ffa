import { expect, test } from 'vitest';
import { Caller } from '#tests/support/caller.ts';
import { createCourse, createStudent, STUDENT_PASSWORD } from '#tests/support/people.ts';
import { useProduct } from '#tests/support/product.ts';
import { atOnce, browserOf, inTurn, isLive, tryLogin } from './steps.ts';

useProduct();

async function setUp(folderIds: string[] = [], values = {}) {
  const student = await createStudent(folderIds, values);
  const params = { studentId: student.id };
  const owner = await browserOf(student);
  const read = () => owner.ok('GET /api/student/:studentId/account', { params });
  const change = (newPassword: string, currentPassword = STUDENT_PASSWORD) =>
    owner.call('POST /api/student/:studentId/change-password', {
      params,
      body: { currentPassword, newPassword },
    });
  return { student, params, owner, read, change };
}

test('a new password ends every login, and gives this one a new id', async () => {
  const { student, owner, change } = await setUp();
  const phone = await browserOf(student);
  const chosen = `كلمة سر طويلة ${'with spaces '.repeat(6)}`;
  const { body } = await change(chosen);

  expect([await isLive(phone), await isLive(owner), await isLive(owner, body.sessionId)]).toEqual([
    false,
    false,
    true,
  ]);
  expect((await tryLogin(phone, student.username)).status).toBe(401);
  expect((await tryLogin(phone, student.username, chosen)).status).toBe(200);
});

test('logins with the old password that race the change do not outlive it', async () => {
  const { student, change } = await setUp();
  const changing = change('marble otter lantern');
  const racers = await atOnce(3, async () => {
    const browsers: Caller[] = [];
    do browsers.push(new Caller());
    while (
      (await tryLogin(browsers.at(-1)!, student.username)).status === 200 &&
      browsers.length < 100
    );
    return browsers;
  });
  expect((await changing).status).toBe(200);
  expect(await Promise.all(racers.flat().map((browser) => isLive(browser)))).not.toContain(true);
});

test('short, common and site-specific passwords are refused beside their field', async () => {
  const { change } = await setUp([], { username: 'noor.haddad' });
  for (const weak of [
    'x7#kq2p',
    'iloveyou',
    'Qwerty123',
    'abababababab',
    'Password123!',
    'Cissp-2027!',
    'Noor.Haddad1',
  ]) {
    const { status, body } = await change(weak);
    expect([status, Object.keys(body.fields ?? {})], weak).toEqual([400, ['newPassword']]);
  }
  expect((await change('plumkite')).status).toBe(200);
});

test('guessing the current password from a live login counts towards the lockout', async () => {
  const { change } = await setUp();
  const replies = await inTurn(5, () => change('marble otter lantern', 'a guess'));
  expect(replies.map(({ status }) => status)).toEqual([400, 400, 400, 400, 429]);
  expect((await change('marble otter lantern')).status).toBe(429);
});

test('a student sets a time zone, and exam dates for their own courses', async () => {
  const [{ folderId }, other] = [await createCourse(), await createCourse()];
  const { params, owner, read } = await setUp([folderId]);
  const setZone = async (timeZone: string) =>
    (await owner.call('PATCH /api/student/:studentId/account', { params, body: { timeZone } }))
      .status;
  const setDate = async (examDate: string | null, course = folderId) =>
    (
      await owner.call('PUT /api/student/:studentId/exam-dates/:folderId', {
        params: { ...params, folderId: course },
        body: { examDate },
      })
    ).status;

  expect([
    await setZone('Asia/Dubai'),
    await setZone('Mars/Base'),
    await setZone('+04:00'),
  ]).toEqual([200, 400, 400]);
  expect([await setDate('2031-01-05'), await setDate('2031-03-01')]).toEqual([200, 200]);
  expect([
    await setDate('2031-02-30'),
    await setDate('0001-01-01'),
    await setDate('2031-03-01', other.folderId),
  ]).toEqual([400, 400, 404]);
  expect(await read()).toMatchObject({
    timeZone: 'Asia/Dubai',
    examDates: [
      { folderId, examDate: '2031-03-01' },
      { folderId: 'general', examDate: null },
    ],
  });
  await setDate(null);
  expect((await read()).examDates[0]?.examDate).toBeNull();
});

test('a student sees their devices and signs one out', async () => {
  const { student, params, owner, read } = await setUp();
  const [phone, tablet] = [await browserOf(student), await browserOf(student)];
  await tablet.ok('POST /api/student-logout', { body: {} });
  const { devices } = await read();
  expect(devices.map(({ isCurrent, isSignedIn }) => [isCurrent, isSignedIn])).toEqual([
    [true, true],
    [false, false],
    [false, true],
  ]);

  const { deviceId } = devices[2]!;
  const stranger = await setUp();
  const route = 'DELETE /api/student/:studentId/devices/:deviceId';
  expect(
    (await stranger.owner.call(route, { params: { ...stranger.params, deviceId } })).status,
  ).toBe(404);
  await owner.ok(route, { params: { ...params, deviceId } });
  expect([await isLive(owner), await isLive(phone)]).toEqual([true, false]);
  expect((await read()).devices).toHaveLength(2);
});
