import { Component, type ReactNode } from 'react';
import { ErrorState } from './states.tsx';

/** Catches a part of the page that failed to load or render, and leaves the rest working. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    const reload = (): void => {
      location.reload();
    };
    return <ErrorState title="This part of the page could not be shown" onRetry={reload} />;
  }
}
