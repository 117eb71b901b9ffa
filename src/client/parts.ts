export function nextCursorOf({ headers }: Response): string | undefined {
  return /[?&]cursor=(\d+)/.exec(headers.get('Link') ?? '')?.[1];
}

/** A long answer comes in parts, each of which links to the next. */
export async function* eachPart(
  fetchPart: (cursor: string | undefined) => Promise<Response>,
): AsyncGenerator<Response> {
  let cursor: string | undefined;
  do {
    const response = await fetchPart(cursor);
    yield response;
    cursor = nextCursorOf(response);
  } while (cursor);
}
