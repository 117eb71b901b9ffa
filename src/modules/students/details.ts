// What counts as a username, an e-mail address and a phone number, in forms and rosters alike.
import { westernDigits } from '#contract/digits.ts';

export const MAX_LENGTH = { username: 100, fullName: 200, email: 254, phone: 40, cohort: 100 };

export const MIN_ADMIN_SET_PASSWORD = 6;

export const INVITATION_DAYS = 7;

export interface Person {
  username: string;
  fullName: string | null;
  email: string | null;
  phone: string | null;
  cohort: string | null;
}

/** Direction marks and zero-width spaces, which come along with text copied from a chat. */
const INVISIBLE = /[\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069\uFEFF]/g;

/** One line of text, so that two values that look the same are the same. */
export function tidy(text: string): string {
  return text
    .replace(INVISIBLE, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC');
}

export function isEmail(text: string): boolean {
  return /^[^\s@<>(),;:"]+@(?:[\p{L}\p{N}-]+\.)+[\p{L}\p{N}-]{2,}$/u.test(text);
}

/** Arabic and Persian digits become Western ones, which WhatsApp links need. */
export function tidyPhone(text: string): string {
  return westernDigits(tidy(text));
}

export function isPhone(text: string): boolean {
  return /^\(?\+?[\d ().\-–/]+$/.test(text) && /^\d{5,17}$/.test(text.replace(/\D/g, ''));
}
