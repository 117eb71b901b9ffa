import { fixedMessageOf, messageOf, type Wording } from '#client/error-wording.ts';
import { notify, notifyFailure } from './notices.ts';

/** With no text of its own, the notice shows the server's. */
export type FailureWords = [title: string, text?: string | Omit<Wording, 'labels'>];

export function reportFailure(
  error: unknown,
  [title, text]: FailureWords,
  labels?: Wording['labels'],
): void {
  notifyFailure(
    title,
    typeof text === 'string' ? fixedMessageOf(error, text) : messageOf(error, { ...text, labels }),
  );
}

/** Waits for work and tells the user how it went. */
export async function withNotice(
  work: Promise<unknown>,
  { done, failed }: { done?: [title: string, text?: string]; failed: FailureWords },
): Promise<boolean> {
  try {
    await work;
    if (done) notify(...done);
    return true;
  } catch (error) {
    reportFailure(error, failed);
    return false;
  }
}
