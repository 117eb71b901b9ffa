import { and, eq, sql, type SQL } from 'drizzle-orm';
import { devices } from '#db/schema/auth.ts';
import { students } from '#db/schema/students.ts';
import type { Call } from '#server/call.ts';
import { db } from '#server/database.ts';
import { readDeviceId } from '#server/guards/device.ts';
import type { StudentLogin } from '#server/guards/student.ts';
import { verifyPassword } from '#server/passwords.ts';
import { judgeGuess, subjectOf, type Tally } from './lockout.ts';

export type Account = typeof students.$inferSelect;

function isNamed(username: string): SQL {
  return sql`lower(${students.username}) = lower(${username})`;
}

/** The account, if there is one, and the count that this caller's guesses at the name go to. */
export async function findAccount(
  call: Call,
  username: string,
): Promise<{ account?: Account; tally: Tally }> {
  const deviceId = await readDeviceId(call);
  const isThisDevice = deviceId ? eq(devices.deviceId, deviceId) : sql`false`;
  const [row] = await db()
    .select({ account: students, knownDevice: devices.deviceId })
    .from(students)
    .leftJoin(devices, and(eq(devices.studentId, students.id), isThisDevice))
    .where(isNamed(username));
  return {
    account: row?.account,
    tally: {
      role: 'student',
      subject: subjectOf(username),
      knownDevice: row?.knownDevice ?? undefined,
      studentId: row?.account.id,
    },
  };
}

/** Counted like a login, so that a browser left signed in is no way to guess the password. */
export async function confirmStudentPassword(
  call: Call,
  { username }: StudentLogin,
  password: string,
): Promise<void> {
  const { account, tally } = await findAccount(call, username);
  await judgeGuess(
    call,
    tally,
    async () => ((await verifyPassword(password, account?.passwordHash)) ? 'right' : 'wrong'),
    {
      reason: 'Wrong password for an account change',
      message: 'That is not your current password.',
      field: 'currentPassword',
    },
  );
}
