import { after, HOUR, MINUTE } from '#contract/durations.ts';
import { studentSessions } from '#db/schema/auth.ts';
import type { Call } from '#server/call.ts';
import { db } from '#server/database.ts';
import { rememberDevice } from '#server/guards/device.ts';
import { hashToken, randomToken } from '#server/tokens.ts';

/** Starts a login on the caller's device and returns its id, which is stored only as a hash. */
export async function openStudentSession(
  call: Call,
  studentId: number,
  { mfaPending }: { mfaPending: boolean },
): Promise<{ sessionId: string; deviceId: string }> {
  const sessionId = randomToken();
  const deviceId = await rememberDevice(call);
  await db()
    .insert(studentSessions)
    .values({
      tokenHash: hashToken(sessionId),
      studentId,
      deviceId,
      mfaPending,
      expiresAt: after(call.now, mfaPending ? 5 * MINUTE : HOUR),
    });
  return { sessionId, deviceId };
}
