import { EVERYONE, type Rows } from './table.ts';

export const rows: Rows = {
  'GET /api/health': { expect: EVERYONE },
  'POST /api/jobs/housekeeping': { expect: 'job' },
};
