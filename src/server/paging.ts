import type { Call } from './call.ts';

export interface Page<Item> {
  items: Item[];
  total: number;
  nextCursor?: number;
}

interface Paging<Row> {
  limit: number;
  total: number;
  /** `count` can be under `limit`, so a cursor that is an offset must move by it. */
  cursorOf: (last: Row, count: number) => number;
  /** By default, as JSON. */
  asSent?: (row: Row) => string;
}

/**
 * Makes a page from up to `limit + 1` rows: the spare row shows that there is a next one.
 * The page ends early if the answer would be too large.
 */
export function pageOf<Row>(
  rows: Row[],
  { limit, total, cursorOf, asSent = JSON.stringify }: Paging<Row>,
): Page<Row> {
  const items = rows.slice(0, countThatFit(rows.slice(0, limit), asSent));
  const last = rows.length > items.length ? items.at(-1) : undefined;
  const nextCursor = last === undefined ? undefined : cursorOf(last, items.length);
  return { items, total, nextCursor };
}

/** Names the next page or part in the answer's `Link` header, if there is one. */
export function linkToNext({ request, responseHeaders }: Call, cursor: number | undefined): void {
  if (cursor === undefined) return;
  const next = new URL(request.url);
  next.searchParams.set('cursor', String(cursor));
  responseHeaders.set('Link', `<${next.pathname}${next.search}>; rel="next"`);
}

/** A function may answer with 6 MB. The rest is room for the encoding that carries it. */
const ANSWER_BUDGET = 4_000_000;

/** How many of the rows fit in one answer. */
export function countThatFit<Row>(rows: Row[], asSent: (row: Row) => string): number {
  let size = 0;
  const firstOver = rows.findIndex(
    (row) => (size += Buffer.byteLength(asSent(row))) > ANSWER_BUDGET,
  );
  return firstOver === -1 ? rows.length : Math.max(1, firstOver);
}
