import type { enrollments } from '#db/schema/students.ts';
import type { Enrollment } from './schemas.ts';

type Stored = typeof enrollments.$inferSelect;

export type ShownEnrollment = Stored & Pick<Enrollment, 'folderName' | 'status'>;

/** An end this near is pointed out, to the student and to the trainer. */
export const ENDING_SOON_DAYS = 14;

function statusOf({ isActive, expiresAt }: Stored, now: Date): Enrollment['status'] {
  if (!isActive) return 'inactive';
  return expiresAt && expiresAt <= now ? 'expired' : 'active';
}

export function presentEnrollment(stored: Stored, folderName: string, now: Date): ShownEnrollment {
  return { ...stored, folderName, status: statusOf(stored, now) };
}
