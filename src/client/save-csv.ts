import { nextCursorOf } from './queries.ts';
import { saveFile } from './save-file.ts';

/** A long export comes in parts, which are joined into one file under one header. */
export async function saveCsv(
  name: string,
  fetchPart: (cursor: string | undefined) => Promise<Response>,
): Promise<void> {
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let cursor: string | undefined;
  do {
    const response = await fetchPart(cursor);
    const bytes = new Uint8Array(await response.arrayBuffer());
    parts.push(cursor ? bytes.subarray(bytes.indexOf('\n'.charCodeAt(0)) + 1) : bytes);
    cursor = nextCursorOf(response);
  } while (cursor);
  saveFile(new Blob(parts, { type: 'text/csv' }), name);
}
