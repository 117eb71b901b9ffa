import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '#ui/Button.tsx';
import { withNotice } from '#ui/with-notice.ts';

/** Async, so that a page with no clipboard, as over plain HTTP, fails like a refusal. */
async function copy(text: string): Promise<void> {
  await navigator.clipboard.writeText(text);
}

export function CopyButton({ text, children }: { text: string; children: ReactNode }): ReactNode {
  return (
    <Button
      onClick={() =>
        void withNotice(copy(text), {
          done: ['Copied'],
          failed: ['Copy failed', 'Please copy it manually.'],
        })
      }
    >
      <Copy />
      {children}
    </Button>
  );
}
