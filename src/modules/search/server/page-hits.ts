import { and, eq, or, sql } from 'drizzle-orm';
import { resourcePages } from '#db/schema/resources.ts';
import { db } from '#server/database.ts';
import { snippetOf } from '../snippet.ts';
import { toTsquery } from '../text-search.ts';

export interface PageHits extends Record<string, unknown> {
  resourceId: number;
  count: number;
  /** Whether some page has the terms in a row. */
  inARow: boolean;
  /** The best few. */
  pages: number[];
}

const PAGES_SHOWN = 5;
/** Word order cannot be checked in the index, so it is checked for this many pages at most. */
const ORDER_CHECKS = 1000;

/** For each of these resources, its pages that hold every term. */
export async function findPageHits(
  typed: string[],
  resourceIds: number[],
): Promise<Map<number, PageHits>> {
  if (resourceIds.length === 0) return new Map();
  const checked = typed.length > 1 ? ORDER_CHECKS : 0;
  // Both conditions are subqueries so that the planner cannot see that a term is common. It would
  // then pass over the index and unpack every page's terms, which is several times slower.
  const { rows } = await db().execute<PageHits>(sql`
    select resource_id as "resourceId", count(*)::int as count, bool_or(in_a_row) as "inARow",
      (coalesce(array_agg(page order by page) filter (where in_a_row), '{}')
        || coalesce(array_agg(page order by page) filter (where not in_a_row), '{}'))[1:${sql.raw(String(PAGES_SHOWN))}] as pages
    from (
      select resource_id, page,
        case when row_number() over () <= ${checked} then terms @@ ${toTsquery(typed, '<->')}::tsquery else false end as in_a_row
      from ${resourcePages}
      where terms @@ (select ${toTsquery(typed, '&')}::tsquery)
        and (resource_id in (select unnest(${sql.param(resourceIds)}::int[]))) is true
    ) as hits
    group by resource_id`);
  return new Map(rows.map((hits) => [hits.resourceId, hits]));
}

/** A snippet of each hit's pages, in their order, by resource. */
export async function readSnippets(
  typed: string[],
  hits: PageHits[],
): Promise<Map<number, { page: number; snippet: string }[]>> {
  if (hits.length === 0) return new Map();
  const { resourceId, page, content } = resourcePages;
  const wanted = hits.map((hit) =>
    and(eq(resourceId, hit.resourceId), sql`${page} = any(${sql.param(hit.pages)}::int[])`),
  );
  const rows = await db()
    .select({ resourceId, page, content })
    .from(resourcePages)
    .where(or(...wanted));
  return new Map(
    hits.map((hit) => [
      hit.resourceId,
      rows
        .filter((row) => row.resourceId === hit.resourceId)
        .sort((a, b) => hit.pages.indexOf(a.page) - hit.pages.indexOf(b.page))
        .map((row) => ({ page: row.page, snippet: snippetOf(row.content, typed) })),
    ]),
  );
}
