import type { ReactNode } from 'react';

interface Props {
  facts: Record<string, string | number>;
  className?: string;
}

/** A ruled list of names and their values. */
export function Facts({ facts, className }: Props): ReactNode {
  return (
    <dl className={className}>
      {Object.entries(facts).map(([name, value]) => (
        <div key={name} className="flex justify-between gap-3 py-1.5 not-last:border-b">
          <dt className="shrink-0 text-ink-muted">{name}</dt>
          <dd className="min-w-0 text-right font-semibold tabular-nums">
            <bdi>{value}</bdi>
          </dd>
        </div>
      ))}
    </dl>
  );
}
