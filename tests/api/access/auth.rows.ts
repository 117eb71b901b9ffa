import { ADMIN_ONLY, EVERYONE, type Rows } from './table.ts';

export const rows: Rows = {
  'GET /api/admin/session': { expect: EVERYONE },
  'POST /api/admin/logout': { expect: ADMIN_ONLY },
};
