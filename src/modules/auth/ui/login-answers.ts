import { ApiError } from '#client/api.ts';
import type { Answer } from '#client/routes.ts';
import { storeSession } from '#client/session.ts';

export function storeLogin({
  studentId,
  username,
  sessionId,
  timeRemaining,
}: Answer<'POST /api/student-login'>): void {
  storeSession({ studentId, username, sessionId, timeRemaining, loginTime: Date.now() });
}

/** The server said no, as against not answering. */
export function isRefusal(error: unknown): error is ApiError {
  return error instanceof ApiError && error.status >= 400 && error.status < 500;
}
