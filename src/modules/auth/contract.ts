import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { success } from '#contract/fields.ts';

export const getAdminLogin = endpoint({
  route: 'GET /api/admin/session',
  summary: 'Tell whether this browser is signed in as the admin',
  access: 'public',
  response: z.object({ valid: z.boolean(), remembered: z.boolean() }),
});

export const adminLogout = endpoint({
  route: 'POST /api/admin/logout',
  summary: 'Log the admin out',
  access: 'admin',
  response: success,
});
