import { useStore } from '@nanostores/react';
import { defineQuery, defineWrite } from '#client/queries.ts';
import { $session, type StudentSession } from '#client/session.ts';
import { MINUTE } from '#contract/durations.ts';

export const progressQuery = defineQuery('GET /api/resource-progress/:folderId', {
  freshFor: 5 * MINUTE,
});

export const saveMarks = defineWrite('PUT /api/resource-progress/:folderId/:resourceId', [
  'GET /api/resource-progress/:folderId',
]);

/** In the admin panel the trainer is the admin, even if they are signed in as a student too. */
export function actsAsStudent(session: StudentSession | null = $session.get()): boolean {
  return session !== null && !location.pathname.startsWith('/admin');
}

export function useIsStudent(): boolean {
  return actsAsStudent(useStore($session));
}
