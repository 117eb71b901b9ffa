import { and, desc, lt, type SQL } from 'drizzle-orm';
import type { PgColumn, PgSelect } from 'drizzle-orm/pg-core';
import { db } from './database.ts';
import { pageOf, type Page } from './paging.ts';

/** A page of `select` by falling id. `filter` may name only columns of the id's own table. */
export async function newestFirst<Select extends PgSelect & PromiseLike<{ id: number }[]>>(
  select: Select,
  id: PgColumn,
  { limit, cursor }: { limit: number; cursor?: number },
  filter?: SQL,
): Promise<Page<Awaited<Select>[number]>> {
  const page: PromiseLike<{ id: number }[]> = select
    .where(and(filter, cursor === undefined ? undefined : lt(id, cursor)))
    .orderBy(desc(id))
    .limit(limit + 1);
  const [rows, total] = await Promise.all([page, db().$count(id.table, filter)]);
  return pageOf(rows, { limit, total, cursorOf: (last) => last.id });
}
