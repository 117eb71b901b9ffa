import { lazy, Suspense, useState, type ComponentProps, type ReactNode } from 'react';
import { attempt as report } from '#ui/attempt.ts';
import { refreshAfterQuiz } from './queries.ts';

const loadDialog = () => import('#modules/exams/ui/AttemptDialog.tsx');
const AttemptDialog = lazy(loadDialog);

type Attempt = ComponentProps<typeof AttemptDialog>['attempt'];

interface Quiz {
  generating: boolean;
  start: () => void;
  /** The player, while a quiz is open. */
  dialog: ReactNode;
}

/** Asks the server for a quiz and plays it. */
export function useQuiz(generate: () => Promise<Attempt>, { repeatable = true } = {}): Quiz {
  const [attempt, setAttempt] = useState<Attempt>();
  const [generating, setGenerating] = useState(false);

  async function open(): Promise<void> {
    // The player is fetched meanwhile, since the clock runs from the server's answer.
    const [generated] = await Promise.all([generate(), loadDialog()]);
    setAttempt(generated);
  }

  function start(): void {
    if (generating) return;
    setGenerating(true);
    void report(open(), { failed: ['Failed to generate quiz'] }).then(() => setGenerating(false));
  }

  function close(): void {
    setAttempt(undefined);
    refreshAfterQuiz();
  }

  const dialog = attempt && (
    <Suspense>
      <AttemptDialog
        key={attempt.attemptId}
        attempt={attempt}
        onClose={close}
        onRetake={repeatable ? start : undefined}
      />
    </Suspense>
  );
  return { generating, start, dialog };
}
