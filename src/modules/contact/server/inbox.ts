import { and, desc, eq, lt } from 'drizzle-orm';
import { contactMessages } from '#db/schema/contact.ts';
import { db } from '#server/database.ts';
import { found } from '#server/errors.ts';
import { pageOf } from '#server/paging.ts';
import type { Handler } from '#server/pipeline.ts';
import type { deleteContactMessage, listContactMessages, markContactMessageRead } from '../contract.ts';

export const listMessages: Handler<typeof listContactMessages> = async ({ query }) => {
  const { limit, cursor, unread } = query;
  const wanted = unread ? eq(contactMessages.isRead, false) : undefined;
  const [rows, total] = await Promise.all([
    db()
      .select()
      .from(contactMessages)
      .where(and(wanted, cursor ? lt(contactMessages.id, cursor) : undefined))
      .orderBy(desc(contactMessages.id))
      .limit(limit + 1),
    db().$count(contactMessages, wanted),
  ]);
  return pageOf(rows, { limit, total, cursorOf: (last) => last.id });
};

export const markRead: Handler<typeof markContactMessageRead> = async ({ params }) =>
  found(
    await db().update(contactMessages).set({ isRead: true }).where(eq(contactMessages.id, params.id)).returning(),
    'The message',
  );

export const deleteMessage: Handler<typeof deleteContactMessage> = async ({ params }) => {
  found(await db().delete(contactMessages).where(eq(contactMessages.id, params.id)).returning(), 'The message');
  return { success: true };
};
