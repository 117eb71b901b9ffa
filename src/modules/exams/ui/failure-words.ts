import { ApiError } from '#client/api.ts';
import type { FailureWords } from '#ui/with-notice.ts';

/** The notice for a quiz that could not be loaded or submitted. */
export function failureWords(error: unknown, otherwise: FailureWords): FailureWords {
  if (!(error instanceof ApiError)) return otherwise;
  if (error.status === 401) return ['Session Expired', 'Please log in again to continue.'];
  if (error.status === 403)
    return [error.body.requiresMFA ? 'MFA Required' : 'Access Denied', error.message];
  if (error.body.code === 'no_questions') return ['Quiz Not Available', error.message];
  return otherwise;
}
