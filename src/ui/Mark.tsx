import type { ReactNode } from 'react';

export function Mark(): ReactNode {
  return (
    <svg viewBox="6 8 20 17" className="h-5 shrink-0 fill-accent" aria-hidden="true">
      <path d="M6 8h4v4h4V8h4v4h4V8h4v17h-7v-4a3 3 0 0 0-6 0v4H6z" />
    </svg>
  );
}
