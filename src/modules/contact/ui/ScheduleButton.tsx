import type { ReactNode } from 'react';
import { Button } from '#ui/Button.tsx';
import { notify } from '#ui/notices.ts';
import { useHydrated } from '#ui/use-hydrated.ts';

/** For a profile with no booking address. The contact form's island shows the notice. */
export function ScheduleButton(): ReactNode {
  return (
    <Button
      disabled={!useHydrated()}
      onClick={() => {
        notify(
          'Booking System',
          'Calendar integration coming soon! Please use the contact form for now.',
        );
      }}
    >
      Schedule Now
    </Button>
  );
}
