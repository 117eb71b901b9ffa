import { $notice, notify, notifyFailure } from '#ui/notices.ts';

const CARRIED_NOTICE = 'carried_notice';

let leaving = false;

function carry(notice: typeof $notice.value): void {
  try {
    sessionStorage.setItem(CARRIED_NOTICE, JSON.stringify(notice));
  } catch (error) {
    console.warn('The notice could not be kept for the next page.', error);
  }
}

/** Opens another page in this one's place, with the last notice shown. The first call wins. */
export function leaveFor(address: string): void {
  if (leaving) return;
  leaving = true;
  // The call that found the login over says what it could not do only after leaving has begun.
  $notice.subscribe(carry);
  location.replace(address);
}

export function showCarriedNotice(): void {
  try {
    const notice = JSON.parse(
      sessionStorage.getItem(CARRIED_NOTICE) ?? 'null',
    ) as typeof $notice.value;
    sessionStorage.removeItem(CARRIED_NOTICE);
    if (notice) (notice.failed ? notifyFailure : notify)(notice.title, notice.text);
  } catch (error) {
    console.warn("The last page's notice could not be read.", error);
  }
}

export function isOnLoginPage(): boolean {
  return /^\/student(\.html|\/)?$/.test(location.pathname);
}

/** The login page, told to come back to this one. */
export function loginAddress(): string {
  const { pathname, search, hash } = location;
  return `/student?next=${encodeURIComponent(pathname + search + hash)}`;
}

/** Opens the login page, which comes back here afterwards. */
export function goToLogin(): void {
  if (!isOnLoginPage()) leaveFor(loginAddress());
}
