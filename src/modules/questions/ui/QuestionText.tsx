import type { ReactNode } from 'react';
import { codeSpans } from '../code-spans.ts';

const CODE_STYLES = {
  inline: 'rounded bg-surface-sunken px-1 font-mono text-[0.9em] font-normal text-ink',
  block: 'my-2 block rounded border bg-surface-sunken p-3 font-mono text-sm font-normal text-ink',
};

/** Text as it was typed, with its code set apart. It may stand inside a legend or a label. */
export function QuestionText({ text }: { text: string }): ReactNode {
  return (
    <span dir="auto" className="min-w-0 wrap-anywhere whitespace-pre-wrap">
      {codeSpans(text).map((span, index) =>
        span.kind === 'plain' ? (
          span.text
        ) : (
          <code key={index} dir="ltr" className={CODE_STYLES[span.kind]}>
            {span.text}
          </code>
        ),
      )}
    </span>
  );
}
