import { defineQuery } from '#client/queries.ts';
import { MINUTE } from '#contract/durations.ts';

export const cohortsQuery = defineQuery('GET /api/admin/cohorts', { freshFor: 2 * MINUTE });
