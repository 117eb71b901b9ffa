import { ADMIN_ONLY, type Rows } from './table.ts';

export const rows: Rows = { 'GET /api/admin/cohorts': { expect: ADMIN_ONLY } };
