import { recordSecurityEvent } from '#server/audit.ts';
import type { Call } from '#server/call.ts';
import type { Database } from '#server/database.ts';

interface AccountEvent {
  eventType: string;
  studentId: number;
  detail?: string;
}

/** Something that a student did by right. It is on record, but asks nothing of the trainer. */
export function recordAccountEvent(
  call: Call,
  event: AccountEvent,
  database?: Database,
): Promise<void> {
  return recordSecurityEvent(call, { ...event, severity: 'low', resolved: true }, database);
}
