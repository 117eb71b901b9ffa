import type { ReactNode } from 'react';

interface Props {
  title: string;
  intro: string;
  /** Ways onward, below the card. */
  footer?: ReactNode;
  children: ReactNode;
}

export function LoginCard({ title, intro, footer, children }: Props): ReactNode {
  return (
    <div className="mx-auto max-w-md sm:pt-8">
      <h1 className="text-3xl">{title}</h1>
      <p className="mt-2 text-ink-muted">{intro}</p>
      <div className="card mt-6 sm:p-6">{children}</div>
      {footer && <div className="mt-4 flex flex-wrap justify-between gap-2">{footer}</div>}
    </div>
  );
}
