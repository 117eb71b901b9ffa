import * as z from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { success } from '#contract/fields.ts';

export const runNightlyBackup = endpoint({
  route: 'POST /api/jobs/backup',
  summary: 'Write a copy of the database to the bucket',
  access: 'job',
  body: z.object({}),
  response: success,
});
