import { Caller } from '#tests/support/caller.ts';
import { STUDENT_PASSWORD } from '#tests/support/people.ts';

export function logIn(username: string, password = STUDENT_PASSWORD, caller = new Caller()) {
  return caller.call('POST /api/student-login', { body: { username, password } });
}

export async function isSignedIn(caller: Caller) {
  return (await caller.ok('POST /api/heartbeat', { body: { sessionId: caller.sessionId } })).valid;
}

export async function accountOf(admin: Caller, { id }: { id: number }) {
  return (await admin.ok('GET /api/admin/student-accounts/:id', { params: { id } })).student;
}
