import { boolean, check, pgTable, text } from 'drizzle-orm/pg-core';
import { createdAt, id, isOneOf } from '../columns.ts';

const SUBJECTS = ['training', 'consulting', 'corporate', 'certification', 'other'] as const;

export const contactMessages = pgTable(
  'contact_messages',
  {
    id: id(),
    /** The same for a retry of one message, so that it is stored once. */
    fingerprint: text().notNull().unique('contact_messages_once'),
    name: text().notNull(),
    email: text().notNull(),
    subject: text({ enum: SUBJECTS }).notNull(),
    message: text().notNull(),
    isRead: boolean().notNull().default(false),
    createdAt: createdAt(),
  },
  (t) => [check('contact_messages_subject', isOneOf(t.subject, SUBJECTS))],
);
