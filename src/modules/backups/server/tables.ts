import { sql } from 'drizzle-orm';
import type { Database } from '#server/database.ts';

/** Every table, each after those it refers to. Read from the catalogue, so none can be forgotten. */
export async function tablesInOrder(database: Database): Promise<string[]> {
  const { rows } = await database.execute<{ name: string; needs: string[] }>(sql`
    select relname as name, array(
      select target.relname::text from pg_constraint join pg_class target on target.oid = confrelid
      where conrelid = own.oid and confrelid <> own.oid) as needs
    from pg_class own
    where relkind = 'r' and relnamespace = 'public'::regnamespace
    order by relname`);

  const ordered = new Set<string>();
  while (ordered.size < rows.length) {
    const next = rows.find(
      ({ name, needs }) => !ordered.has(name) && needs.every((needed) => ordered.has(needed)),
    );
    if (!next)
      throw new Error('Tables refer to each other in a circle, so they could not be restored.');
    ordered.add(next.name);
  }
  return [...ordered];
}
