import { contactMessages } from '#db/schema/contact.ts';
import { db, onlyRow } from '#server/database.ts';
import { ADMIN_ONLY, EVERYONE, type Rows } from './table.ts';

const body = {
  name: 'Sample Visitor',
  email: 'visitor@example.com',
  subject: 'training',
  message: 'When is the next course?',
} as const;

async function aMessage() {
  return { id: onlyRow(await db().insert(contactMessages).values(body).returning()).id };
}

export const rows: Rows = {
  'POST /api/contact': { expect: EVERYONE, request: () => ({ body }) },
  'GET /api/contact-messages': { expect: ADMIN_ONLY },
  'PATCH /api/contact-messages/:id/read': {
    expect: ADMIN_ONLY,
    request: async () => ({ params: await aMessage() }),
  },
  'DELETE /api/contact-messages/:id': {
    expect: ADMIN_ONLY,
    request: async () => ({ params: await aMessage() }),
  },
  'POST /api/jobs/contact-mail': {
    expect: 'job',
    request: async () => ({ body: await aMessage() }),
  },
};
