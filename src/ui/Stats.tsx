import type { ReactNode } from 'react';

/** A ruled row of figures: two across on a phone, all in one line on a desktop. */
export function Stats({ items }: { items: { label: string; value: ReactNode }[] }): ReactNode {
  return (
    <dl className="grid grid-cols-2 gap-px overflow-hidden rounded border bg-outline md:auto-cols-fr md:grid-flow-col md:grid-cols-none">
      {items.map(({ label, value }) => (
        <div
          key={label}
          className="grid content-between bg-surface-raised px-4 py-3 max-md:last:odd:col-span-2"
        >
          <dt className="text-sm text-ink-muted">{label}</dt>
          <dd className="font-serif text-3xl font-semibold tabular-nums">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
