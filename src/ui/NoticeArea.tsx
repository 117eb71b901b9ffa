import { useStore } from '@nanostores/react';
import * as Toast from '@radix-ui/react-toast';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { $notice, $openDialogs } from './notices.ts';
import { useHydrated } from './use-hydrated.ts';

const IN_CORNER = 'sm:top-auto sm:right-6 sm:bottom-6 sm:left-auto';
/** A dialog's buttons are at its foot and in its corner. */
const OVER_DIALOG = 'mx-auto';

/** Shows notices for 5 seconds. F8 moves focus here, and a 50 px swipe dismisses. Once per page. */
export function NoticeArea(): ReactNode {
  const notice = useStore($notice);
  const topDialog = useStore($openDialogs).at(-1);
  if (!useHydrated()) return null;

  return (
    <Toast.Provider duration={5000} swipeThreshold={50}>
      {notice && (
        <Toast.Root
          key={notice.id}
          onOpenChange={() => {
            $notice.set(null);
          }}
          className={`pointer-events-auto flex items-start gap-2 rounded border border-l-4 py-1 pr-1 pl-4 text-sm shadow-overlay data-[swipe=move]:translate-x-(--radix-toast-swipe-move-x) ${notice.failed ? 'tone-danger' : 'border-l-accent bg-surface-raised text-ink'}`}
        >
          <div className="min-w-0 grow py-2.5">
            <Toast.Title className="font-semibold">{notice.title}</Toast.Title>
            {notice.text && <Toast.Description>{notice.text}</Toast.Description>}
          </div>
          <Toast.Close aria-label="Dismiss" className="grid size-11 shrink-0 place-items-center">
            <X />
          </Toast.Close>
        </Toast.Root>
      )}
      {createPortal(
        <Toast.Viewport
          hotkey={['F8']}
          className={`pointer-events-none fixed inset-x-3 top-3 z-50 sm:w-96 ${topDialog ? OVER_DIALOG : IN_CORNER}`}
        />,
        topDialog ?? document.body,
      )}
    </Toast.Provider>
  );
}
