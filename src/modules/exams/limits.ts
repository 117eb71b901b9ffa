import { MINUTE, SECOND } from '#contract/durations.ts';

/** How long after the deadline an answer that was already on its way still counts. */
export const GRACE = 30 * SECOND;

/** How long a login outlives the deadline of an attempt. */
export const LOGIN_MARGIN = 5 * MINUTE;

// The database holds these two as constraints, so raising either takes a migration.
export const MAX_MINUTES = 360;
export const MAX_DRAWN_QUESTIONS = 250;

export const MAX_TEXT_ANSWER = 500;
