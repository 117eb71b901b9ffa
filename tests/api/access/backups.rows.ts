import type { Rows } from './table.ts';

export const rows: Rows = { 'POST /api/jobs/backup': { expect: 'job' } };
