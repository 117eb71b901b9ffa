import { atom } from 'nanostores';

interface Notice {
  id: number;
  title: string;
  text?: string;
  failed: boolean;
}

/** One at a time: a new notice replaces the last. */
export const $notice = atom<Notice | null>(null);

/** Open modal dialogs, topmost last. All else is inert, so notices are shown inside that one. */
export const $openDialogs = atom<HTMLElement[]>([]);

let lastId = 0;

export function notify(title: string, text?: string): void {
  $notice.set({ id: ++lastId, title, text, failed: false });
}

export function notifyFailure(title: string, text?: string): void {
  $notice.set({ id: ++lastId, title, text, failed: true });
}
