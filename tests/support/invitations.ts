import type { Caller } from './caller.ts';

export function tokenOf(inviteUrl: string | undefined) {
  return new URLSearchParams(new URL(inviteUrl ?? '').hash.slice(1)).get('token') ?? '';
}

/** The token of a new invitation for the student. */
export async function inviteToken(admin: Caller, { id }: { id: number }) {
  const invitation = await admin.ok('POST /api/admin/student-accounts/:id/invite', {
    params: { id },
  });
  return tokenOf(invitation.inviteUrl);
}
