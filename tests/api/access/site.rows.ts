import { ADMIN_ONLY, type Rows } from './table.ts';

export const rows: Rows = {
  'GET /api/admin/site/status': { expect: ADMIN_ONLY },
  'POST /api/admin/site/publish': { expect: ADMIN_ONLY },
};
