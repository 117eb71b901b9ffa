import type { ComponentProps, ReactNode } from 'react';
import { Button } from './Button.tsx';
import { onSingleTap } from './single-tap.ts';
import { useBusy } from './use-busy.ts';

interface Props extends ComponentProps<typeof Button> {
  /** It reports its own failure: see `withNotice`. */
  onClick: () => unknown;
  /** The label while the work is under way. */
  busy?: ReactNode;
}

/** A button that waits for its work, and does it once however it is pressed. */
export function BusyButton({ onClick, busy, children, ...rest }: Props): ReactNode {
  const [isBusy, start] = useBusy();
  return (
    // Not `disabled`, which would drop the keyboard's focus.
    <Button
      aria-disabled={isBusy || undefined}
      onClick={onSingleTap(() => start(onClick))}
      {...rest}
    >
      {isBusy && busy ? busy : children}
    </Button>
  );
}
