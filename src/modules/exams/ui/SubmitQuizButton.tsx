import { useState, type ReactNode } from 'react';
import { Button } from '#ui/Button.tsx';
import { ConfirmDialog } from '#ui/ConfirmDialog.tsx';
import { counted } from '#ui/format.ts';
import { notifyFailure } from '#ui/notices.ts';
import { failureWords } from './failure-words.ts';
import type { Place } from './ReviewGrid.tsx';
import { onSingleTap } from './single-tap.ts';

interface Props {
  places: Place[];
  disabled: boolean;
  submit: () => Promise<void>;
}

/** Asks first only if there are unanswered questions. */
export function SubmitQuizButton({ places, disabled, submit }: Props): ReactNode {
  const [asking, setAsking] = useState(false);
  const [busy, setBusy] = useState(false);
  const unanswered = places.filter(({ answered }) => !answered).length;

  async function send(): Promise<void> {
    setBusy(true);
    await submit().catch((error: unknown) => {
      notifyFailure(
        ...failureWords(error, ['Submission Error', 'Failed to submit quiz. Please try again.']),
      );
    });
    setBusy(false);
  }

  return (
    <>
      <Button
        variant="primary"
        disabled={disabled || busy}
        onClick={onSingleTap(() => (unanswered > 0 ? setAsking(true) : void send()))}
      >
        {busy ? 'Submitting...' : 'Submit Quiz'}
      </Button>
      {asking && (
        <ConfirmDialog
          title="Submit now?"
          variant="primary"
          confirmLabel="Submit Anyway"
          cancelLabel="Keep Working"
          onConfirm={send}
          onClose={() => setAsking(false)}
        >
          <p>You have {counted(unanswered, 'unanswered question')}, which will be marked wrong.</p>
        </ConfirmDialog>
      )}
    </>
  );
}
