import type { ReactNode } from 'react';
import { Bar } from '#ui/Bar.tsx';
import { counted } from '#ui/format.ts';
import type { Readiness } from '../schemas.ts';

export function DomainStrengths({
  readiness: { domains, passMark },
}: {
  readiness: Readiness;
}): ReactNode {
  return (
    <ul className="space-y-4 text-sm">
      {domains.map(({ topicId, name, share, answered, score }) => (
        <li key={topicId ?? 'other'}>
          <p className="mb-1.5 flex justify-between gap-3">
            <bdi className="min-w-0 font-semibold">{name}</bdi>
            <span
              className={`shrink-0 tabular-nums ${score === null ? 'text-ink-muted' : 'font-semibold'}`}
            >
              {score === null ? 'Too few answers' : `${score}%`}
            </span>
          </p>
          <Bar percent={score ?? 0} mark={passMark} />
          <p className="mt-1 text-xs text-ink-muted">
            {counted(answered, 'first answer')}
            {share !== null && ` · ${share}% of the exam`}
          </p>
        </li>
      ))}
    </ul>
  );
}
