import { defineQuery } from '#client/queries.ts';
import { MINUTE } from '#contract/durations.ts';

const LIFETIMES = { freshFor: 10 * MINUTE, keepFor: 30 * MINUTE };

export const foldersQuery = defineQuery('GET /api/folders', LIFETIMES);
export const adminFoldersQuery = defineQuery('GET /api/admin/folders', LIFETIMES);
