import { DAY, HOUR, MINUTE } from '#contract/durations.ts';

export const LOGIN_LIFETIME = HOUR;
/** From its start, however many attempts extend it. */
export const LONGEST_LOGIN = DAY;
export const MFA_LIFETIME = 5 * MINUTE;

export const FAILURES_ALLOWED = 5;
export const LOCKOUT = 15 * MINUTE;
/** Each known device has its own count, so their number bounds a student's guesses. */
export const KNOWN_DEVICES = 10;

export const MIN_PASSWORD_LENGTH = 8;
export const MIN_ADMIN_PASSWORD_LENGTH = 12;

export const SWAPS_ALLOWED = 3;
export const SWAP_WINDOW_DAYS = 30;
export const SWAP_WINDOW = SWAP_WINDOW_DAYS * DAY;
