import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';

export const listCohorts = endpoint({
  route: 'GET /api/admin/cohorts',
  summary: 'List the cohorts and their sizes',
  access: 'admin',
  response: z.array(z.object({ name: z.string(), studentCount: z.int() })),
});
