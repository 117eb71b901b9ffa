import { atom } from 'nanostores';

const STORAGE_KEY = 'student_session';

export interface StudentSession {
  studentId: number;
  username: string;
  sessionId: string;
  loginTime: number;
  /** As last reported by the server, in milliseconds. */
  timeRemaining?: number;
}

function readStored(): StudentSession | null {
  if (typeof window === 'undefined') return null;
  try {
    const stored = JSON.parse(
      localStorage.getItem(STORAGE_KEY) ?? 'null',
    ) as Partial<StudentSession> | null;
    if (typeof stored?.sessionId === 'string' && typeof stored.studentId === 'number')
      return stored as StudentSession;
    localStorage.removeItem(STORAGE_KEY);
  } catch (error) {
    console.warn('The stored login could not be read.', error);
  }
  return null;
}

/** The student's login, the same in every tab. Change it with `storeSession`. */
export const $session = atom<StudentSession | null>(readStored());

export function storeSession(session: StudentSession | null): void {
  try {
    if (session) localStorage.setItem(STORAGE_KEY, JSON.stringify(session));
    else localStorage.removeItem(STORAGE_KEY);
  } catch (error) {
    console.warn('The login could not be stored, so it ends with this page.', error);
  }
  $session.set(session);
}

if (typeof window !== 'undefined') {
  window.addEventListener('storage', ({ key }) => {
    if (key === STORAGE_KEY || key === null) $session.set(readStored());
  });
  // A page that comes back from the back-forward cache has missed those events.
  window.addEventListener('pageshow', ({ persisted }) => {
    if (persisted) $session.set(readStored());
  });
}
