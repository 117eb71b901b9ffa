import { messageOf } from '#client/api.ts';
import { notify, notifyFailure } from './notices.ts';

type Words = [title: string, text?: string];

/** Waits for work and tells the user how it went. A failure with no text shows the server's. */
export async function attempt(
  work: Promise<unknown>,
  { done, failed }: { done?: Words; failed: Words },
): Promise<boolean> {
  try {
    await work;
    if (done) notify(...done);
    return true;
  } catch (error) {
    notifyFailure(failed[0], failed[1] ?? messageOf(error));
    return false;
  }
}
