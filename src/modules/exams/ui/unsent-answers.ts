// Answers that the server has not acknowledged, kept on the device. Each has a key of its own, so
// two tabs never overwrite each other's.
import type { AttemptAnswer } from '../schemas.ts';

const PREFIX = 'unsent_answer';

export interface Queue {
  studentId: number;
  attemptId: number;
}

/** The attempts that a player on this page has open. It sends their queues itself. */
export const attemptsInPlay = new Set<number>();

function prefixOf({ studentId, attemptId }: Queue): string {
  return `${PREFIX}:${studentId}:${attemptId}:`;
}

function keysUnder(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

function parse(stored: string | null): AttemptAnswer[] {
  try {
    const answer = JSON.parse(stored ?? '{}') as Partial<AttemptAnswer>;
    return answer.questionId && answer.revision ? [answer as AttemptAnswer] : [];
  } catch {
    return [];
  }
}

export function queuesOf(studentId: number): Queue[] {
  const ids = keysUnder(`${PREFIX}:${studentId}:`).map((key) => Number(key.split(':')[2]));
  return [...new Set(ids)].map((attemptId) => ({ studentId, attemptId }));
}

export function readQueue(queue: Queue): AttemptAnswer[] {
  return keysUnder(prefixOf(queue)).flatMap((key) => parse(localStorage.getItem(key)));
}

/** False if storage is full or forbidden. */
export function enqueue(queue: Queue, answer: AttemptAnswer): boolean {
  try {
    localStorage.setItem(`${prefixOf(queue)}${answer.questionId}`, JSON.stringify(answer));
    return true;
  } catch {
    return false;
  }
}

/** Drops the answers that the server has, or has newer ones for. */
export function acknowledge(queue: Queue, revisions: Record<string, number>): void {
  for (const key of keysUnder(prefixOf(queue))) {
    const [answer] = parse(localStorage.getItem(key));
    if (!answer || answer.revision <= (revisions[answer.questionId] ?? 0))
      localStorage.removeItem(key);
  }
}

export function discardQueue(queue: Queue): void {
  for (const key of keysUnder(prefixOf(queue))) localStorage.removeItem(key);
}

/** Reports each answer that another tab gives. */
export function watchQueue(
  queue: Queue,
  onAnswers: (answers: AttemptAnswer[]) => void,
  signal: AbortSignal,
): void {
  addEventListener(
    'storage',
    ({ key, newValue }) => {
      if (newValue && key?.startsWith(prefixOf(queue))) onAnswers(parse(newValue));
    },
    { signal },
  );
}
