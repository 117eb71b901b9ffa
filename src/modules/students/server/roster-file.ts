import { invalid, tooLarge } from '#server/errors.ts';
import { unguardFormula } from '#server/tables/formula-guard.ts';
import { readTable } from '#server/tables/read-table.ts';
import { HEADING_DEPTH, readRoster, type Roster } from '../roster/read-roster.ts';

const MAX_STUDENTS = 5000;
const tooManyRows = 'The roster has more than 5,000 rows. Split it into smaller files.';

/** The roster in a CSV file, or on the fullest sheet of a workbook that has one. */
export function readRosterFile(bytes: Uint8Array): Roster {
  const table = readTable(bytes, { maxRows: MAX_STUDENTS + HEADING_DEPTH, tooManyRows });
  const rosters = table.sheets.flatMap(({ name, rows }) => {
    const unguarded = rows.map((row) => ({ ...row, cells: row.cells.map(unguardFormula) }));
    const roster = readRoster(unguarded, table.format);
    return roster ? [{ name, ...roster }] : [];
  });
  const [roster, ...others] = rosters.toSorted((a, b) => b.entries.length - a.entries.length);
  if (!roster) {
    const line = table.rows[0]?.line ?? 1;
    throw invalid(
      `Line ${line} is not a row of headings, and none follows it. Put Name, Email or Username above the columns.`,
      'file',
    );
  }
  const rowCount = roster.entries.length + roster.skipped.length;
  if (rowCount === 0) throw invalid('The file has headings but no students below them.', 'file');
  if (rowCount > MAX_STUDENTS) throw tooLarge(tooManyRows);

  const unread = others.flatMap(({ name, entries: [first] }) =>
    first
      ? [
          {
            line: first.line,
            reason: `The sheet "${name}" was left out; only "${roster.name}" was read.`,
          },
        ]
      : [],
  );
  return { ...roster, warnings: [...unread, ...roster.warnings] };
}
