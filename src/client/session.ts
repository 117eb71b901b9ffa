import { atom } from 'nanostores';
import { readStored, writeStored } from './storage.ts';

const STORAGE_KEY = 'student_session';

export interface StudentSession {
  studentId: number;
  username: string;
  sessionId: string;
  loginTime: number;
  /** As last reported by the server, in milliseconds. */
  timeRemaining?: number;
}

function storedSession(): StudentSession | null {
  if (typeof window === 'undefined') return null;
  const stored = readStored(STORAGE_KEY) as Partial<StudentSession> | null;
  if (typeof stored?.sessionId === 'string' && typeof stored.studentId === 'number')
    return stored as StudentSession;
  if (stored) writeStored(STORAGE_KEY, null);
  return null;
}

/** The student's login, the same in every tab. Change it with `storeSession`. */
export const $session = atom<StudentSession | null>(storedSession());

export function storeSession(session: StudentSession | null): void {
  writeStored(STORAGE_KEY, session);
  $session.set(session);
}

/** In the admin panel the trainer is the admin, even if they are signed in as a student too. */
export function actsAsStudent(session = $session.get()): boolean {
  return session !== null && !location.pathname.startsWith('/admin');
}

if (typeof window !== 'undefined') {
  window.addEventListener('storage', ({ key }) => {
    if (key === STORAGE_KEY || key === null) $session.set(storedSession());
  });
  // A page that comes back from the back-forward cache has missed those events.
  window.addEventListener('pageshow', ({ persisted }) => {
    if (persisted) $session.set(storedSession());
  });
}
