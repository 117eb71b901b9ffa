import { defineQuery } from '#client/queries.ts';

export const topicsQuery = defineQuery('GET /api/admin/topics');
