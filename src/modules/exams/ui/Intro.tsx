import type { ReactNode } from 'react';
import { Button } from '#ui/Button.tsx';
import { Callout } from '#ui/Callout.tsx';
import { counted } from '#ui/format.ts';
import type { Attempt } from '../schemas.ts';

/** A drawn quiz brings its template's difficulty, and a notice if the bank fell short. */
export type IntroducedAttempt = Attempt & { difficulty?: string | null; notice?: string | null };

interface Props {
  attempt: IntroducedAttempt;
  onCancel: () => void;
  onStart: () => void;
}

export function Intro({ attempt, onCancel, onStart }: Props): ReactNode {
  const facts = [
    { name: 'Time', value: counted(attempt.timeLimit, 'minute') },
    { name: 'Questions', value: attempt.questions.length },
    { name: 'Total points', value: attempt.totalPoints },
    { name: 'Difficulty', value: attempt.difficulty, className: 'capitalize' },
    { name: 'Category', value: attempt.category, className: 'uppercase' },
  ];
  return (
    <>
      <div className="grow overflow-y-auto">
        <div className="mx-auto max-w-180 space-y-5 px-4 py-6">
          <h3 className="text-2xl">Your quiz is ready</h3>
          <dl className="border-t">
            {facts
              .filter(({ value }) => value)
              .map(({ name, value, className = '' }) => (
                <div key={name} className="flex justify-between gap-4 border-b py-2.5">
                  <dt className="text-ink-muted">{name}</dt>
                  <dd className={`font-semibold ${className}`}>{value}</dd>
                </div>
              ))}
          </dl>
          {attempt.notice && <Callout tone="warning">{attempt.notice}</Callout>}
          <p className="text-sm text-ink-muted">
            The clock has started. Each answer is saved as you give it.
          </p>
        </div>
      </div>
      <div className="border-t bg-surface-raised">
        <div className="mx-auto grid max-w-180 grid-cols-2 gap-3 px-4 py-3">
          <Button onClick={onCancel}>Cancel</Button>
          <Button data-autofocus variant="primary" onClick={onStart}>
            Start Quiz
          </Button>
        </div>
      </div>
    </>
  );
}
