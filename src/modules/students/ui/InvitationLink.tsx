import { MessageCircle } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { attempt } from '#ui/attempt.ts';
import { Button } from '#ui/Button.tsx';
import { INVITATION_DAYS } from '../details.ts';
import { invitationChat, type Invitee } from '../invitation-message.ts';

/** A link that has just been made, and the ways to pass it on. */
export function InvitationLink({
  invitee,
  inviteUrl,
}: {
  invitee: Invitee;
  inviteUrl: string;
}): ReactNode {
  const id = useId();

  async function writeToClipboard(): Promise<void> {
    await navigator.clipboard.writeText(inviteUrl);
  }

  function copy(): void {
    void attempt(writeToClipboard(), {
      done: ['Link copied!'],
      failed: ['Copy failed', 'Please copy the link manually.'],
    });
  }

  return (
    <div>
      <label htmlFor={id} className="label">
        Invitation link
      </label>
      <input
        id={id}
        readOnly
        value={inviteUrl}
        className="input font-mono text-sm"
        onFocus={({ target }) => target.select()}
      />
      <p className="mt-1 text-sm text-ink-muted">
        It works once, within {INVITATION_DAYS} days, and is shown only now.
      </p>
      <div className="mt-4 flex flex-wrap gap-3">
        <a
          href={invitationChat(invitee, inviteUrl)}
          target="_blank"
          rel="noopener noreferrer"
          className="button button-primary"
          ref={focusOnArrival}
        >
          <MessageCircle />
          Send by WhatsApp
        </a>
        <Button onClick={copy}>Copy Link</Button>
      </div>
    </div>
  );
}

/** Sending is the next step, and the button that led here is gone. */
function focusOnArrival(link: HTMLElement | null): void {
  link?.focus();
}
