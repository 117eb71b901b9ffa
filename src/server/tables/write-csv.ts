import { create as contentDisposition } from 'content-disposition';
import { stringify } from 'csv-stringify/sync';
import { guardFormula } from './formula-guard.ts';

export type Cell = string | number | boolean | Date | null | undefined;

/** With a byte-order mark, without which Excel garbles everything but English. */
export function writeCsv(rows: Cell[][]): string {
  return stringify(rows, {
    bom: true,
    record_delimiter: 'windows',
    // Quoted so that no reader takes them for separators or padding.
    quoted_match: /[\t\n\r;|]|^\s|\s$/,
    cast: { string: guardFormula, boolean: String, date: (date) => date.toISOString() },
  });
}

/** A download. `name` includes `.csv`; the first row is the header. */
export function csvResponse(name: string, rows: Cell[][]): Response {
  return new Response(writeCsv(rows), {
    headers: {
      'Content-Type': 'text/csv; charset=utf-8',
      'Content-Disposition': contentDisposition(name),
    },
  });
}
