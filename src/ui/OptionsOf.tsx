import type { ReactNode } from 'react';

/** A select's options, from their labels by value. */
export function OptionsOf({ labels }: { labels: Record<string, string> }): ReactNode {
  return Object.entries(labels).map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}
