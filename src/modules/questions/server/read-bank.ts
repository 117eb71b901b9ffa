import { HttpError, invalid, tooLarge } from '#server/errors.ts';
import { startsAs } from '#server/file-signatures.ts';
import { decodeText, refuseTooManyLines } from '#server/tables/decode-text.ts';
import { unguardFormula } from '#server/tables/formula-guard.ts';
import { isWorkbook, readTable } from '#server/tables/read-table.ts';
import type { Sheet } from '#server/tables/table.ts';
import { readAiken } from '../formats/aiken.ts';
import { isHeader } from '../formats/columns.ts';
import { detectFormat } from '../formats/detect.ts';
import { isOwnExport } from '../formats/export.ts';
import { FileFault, Findings, MAX_QUESTIONS, TOO_MANY } from '../formats/findings.ts';
import { readGift } from '../formats/gift.ts';
import { readMoodleXml } from '../formats/moodle-xml.ts';
import {
  HEADER_SEARCH_ROWS,
  layoutOf,
  readSheet,
  withMapping,
  type Layout,
  type SheetChoices,
} from '../formats/sheet.ts';
import type { ImportFormat, SheetColumns } from '../schemas.ts';

interface Bank extends Pick<Findings, 'questions' | 'skipped' | 'warnings'> {
  format: ImportFormat;
  sheet?: SheetColumns;
}

const TEXT_READERS = { gift: readGift, aiken: readAiken, 'moodle-xml': readMoodleXml };
const ROW_LIMIT = { maxRows: MAX_QUESTIONS + 10 * HEADER_SEARCH_ROWS, tooManyRows: TOO_MANY };

/** Only in our own export is a leading apostrophe a guard: elsewhere `'--` is an SQL injection. */
function unguarded(sheet: Sheet): Sheet {
  if (!isOwnExport(sheet.rows[0]?.cells ?? [])) return sheet;
  const rows = sheet.rows.map(({ line, cells }) => ({ line, cells: cells.map(unguardFormula) }));
  return { ...sheet, rows };
}

function columnsOf({ sheet, headerLine, header, roles, rows }: Layout): SheetColumns {
  const sampleOf = (index: number): string =>
    rows.find(({ cells }) => cells.length > 1 && cells[index]?.trim())?.cells[index] ?? '';
  return {
    headerLine,
    firstLine: sheet.rows.find(({ cells }) => cells.length > 1)?.line ?? 1,
    columns: header.map((name, index) => ({
      name: name.slice(0, 100).toWellFormed(),
      sample: sampleOf(index).slice(0, 100).toWellFormed(),
      role: roles[index] ?? null,
    })),
  };
}

function asRefusal(error: unknown, sheet?: SheetColumns): unknown {
  if (!(error instanceof FileFault)) return error;
  if (error.code === 'too_large') return tooLarge(error.message);
  if (error.code === 'unreadable') return invalid(error.message, 'file');
  const field = error.code === 'ambiguous_keys' ? 'keyStyle' : 'mapping';
  return new HttpError(400, error.code, error.message, {
    fields: { [field]: error.message },
    extra: { sheet },
  });
}

/** The trainer's choices describe the main sheet, and any other with the same header. */
function readSheets(
  bytes: Uint8Array,
  choices: SheetChoices,
  findings: Findings,
): Pick<Bank, 'format' | 'sheet'> {
  const { format, sheets } = readTable(bytes, ROW_LIMIT);
  const layouts = sheets.map((sheet) => layoutOf(unguarded(sheet), choices));
  const first =
    layouts.find(({ header }) => isHeader(header)) ??
    layouts.toSorted((one, other) => other.rows.length - one.rows.length)[0];
  if (!first || first.sheet.rows.every(({ cells }) => cells.length < 2)) {
    throw invalid(
      'The format is not recognised. Use GIFT, Aiken, Moodle XML, CSV or XLSX.',
      'file',
    );
  }

  if (first.rows.length === 0) throw invalid('The sheet has a header but no questions.', 'file');

  // A zip archive holds its files' names as plain text.
  if (format === 'xlsx' && Buffer.from(bytes).includes('xl/media/')) {
    const reason = "The workbook's pictures were left out. Edit a question to add its image.";
    findings.warnings.push({ line: 1, reason });
  }

  let main = first;
  try {
    main = withMapping(first, choices.mapping);
    for (const layout of layouts) {
      const place = layouts.length > 1 ? `Sheet "${layout.sheet.name.slice(0, 40)}": ` : '';
      const reading = { place, mayShift: format === 'csv', keyStyle: choices.keyStyle };
      if (layout.header.join('\n') === main.header.join('\n')) {
        readSheet({ ...layout, roles: main.roles }, { ...reading, ...choices }, findings);
      } else readOtherSheet(layoutOf(layout.sheet, {}), reading, findings);
    }
  } catch (error) {
    throw asRefusal(error, columnsOf(main));
  }
  return { format, sheet: columnsOf(main) };
}

function readOtherSheet(...[layout, reading, findings]: Parameters<typeof readSheet>): void {
  try {
    readSheet(layout, reading, findings);
  } catch (error) {
    if (!(error instanceof FileFault) || error.code !== 'ambiguous_columns') throw error;
    findings.skip(1, `${reading.place}Its columns are not recognised, so it was left out.`);
  }
}

/** Text copied from a chat often comes inside a code fence. Its lines keep their numbers. */
function unfenced(text: string): string {
  const opening = /^```\w*(?=\n)/.exec(text)?.[0];
  const body = text.trimEnd();
  return opening && body.endsWith('\n```') ? body.slice(opening.length, -3) : text;
}

/** The questions in a file of any supported format. Nothing is stored. */
export function readBank(bytes: Uint8Array, choices: SheetChoices = {}): Bank {
  const findings = new Findings();
  const { questions, skipped, warnings } = findings;
  if (startsAs('pdf', bytes))
    throw invalid('The file is a PDF. Paste its questions as text instead.', 'file');

  const text = isWorkbook(bytes) ? '' : unfenced(decodeText(bytes));
  const format = detectFormat(text);
  if (format === 'csv')
    return {
      ...readSheets(text ? Buffer.from(text) : bytes, choices, findings),
      questions,
      skipped,
      warnings,
    };
  refuseTooManyLines(text);
  try {
    TEXT_READERS[format](text, findings);
  } catch (error) {
    throw asRefusal(error);
  }
  return { format, questions, skipped, warnings };
}
