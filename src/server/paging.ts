export interface Page<Item> {
  items: Item[];
  total: number;
  nextCursor?: number;
}

/** Makes a page from up to `limit + 1` rows: the spare row shows that there is a next one. */
export function pageOf<Row>(
  rows: Row[],
  { limit, total, cursorOf }: { limit: number; total: number; cursorOf: (last: Row) => number },
): Page<Row> {
  const items = rows.slice(0, limit);
  const last = rows.length > limit ? items.at(-1) : undefined;
  return { items, total, nextCursor: last === undefined ? undefined : cursorOf(last) };
}

export function pageHeaders({ total, nextCursor }: Page<unknown>, request: Request): Headers {
  const headers = new Headers({ 'X-Total-Count': String(total) });
  if (nextCursor !== undefined) {
    const next = new URL(request.url);
    next.searchParams.set('cursor', String(nextCursor));
    headers.set('Link', `<${next.pathname}${next.search}>; rel="next"`);
  }
  return headers;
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
