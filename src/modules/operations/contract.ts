import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { success } from '#contract/fields.ts';

export const getHealth = endpoint({
  route: 'GET /api/health',
  summary: 'Check that the database and the file store answer',
  access: 'public',
  response: z.object({ status: z.literal('ok') }),
});

export const runHousekeeping = endpoint({
  route: 'POST /api/jobs/housekeeping',
  summary: 'Do the daily housekeeping',
  access: 'job',
  body: z.object({}),
  response: success,
});
