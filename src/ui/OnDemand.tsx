import { Suspense, type ReactNode } from 'react';
import { ErrorBoundary } from './ErrorBoundary.tsx';

/** Around a lazy dialog: the page stays as it is while the code loads, and if it cannot. */
export function OnDemand({ children }: { children: ReactNode }): ReactNode {
  return (
    <ErrorBoundary>
      <Suspense>{children}</Suspense>
    </ErrorBoundary>
  );
}
