import { ANSWER_LINE, OPTION_LINE } from './aiken.ts';
import { isHeader } from './columns.ts';
import { ANSWERS_START, masked } from './gift-blocks.ts';
import { HEADER_SEARCH_ROWS } from './sheet.ts';

const SAMPLE_LINES = 2000;
const GIFT_LINE = /^(\$CATEGORY:|::|\[(html|plain|markdown|moodle)\]|[~=]\S)|(\{|\}\.?)$/;

/** A text file's format, by its content alone: names and pasted text say nothing reliable. */
export function detectFormat(text: string): 'moodle-xml' | 'gift' | 'aiken' | 'csv' {
  if (/^<(\?xml|!--|!DOCTYPE|quiz|question)/i.test(text.trimStart())) return 'moodle-xml';
  const lines = text
    .matchAll(/\S[^\n]*/g)
    .take(SAMPLE_LINES)
    .map(([line]) => line.trimEnd())
    .toArray();

  const isTableHeader = (line: string): boolean =>
    !/^([~=$]|::|\/\/|####)|\{/.test(line) && isHeader(line.slice(0, 2000).split(/[,;|\t]/));
  if (lines.slice(0, HEADER_SEARCH_ROWS).some(isTableHeader)) return 'csv';

  const count = (test: (line: string) => boolean): number => lines.filter(test).length;
  const gift = count((line) => GIFT_LINE.test(masked(line)) || ANSWERS_START.test(masked(line)));
  const aiken = count((line) => ANSWER_LINE.test(line) || OPTION_LINE.test(line));
  const widths = Map.groupBy(lines, (line) => line.slice(0, 5000).split(/[,;|\t]/).length > 3);
  const tabular = widths.get(true)?.length ?? 0;
  if (gift + aiken === 0 || (gift + aiken) * 4 < tabular) return 'csv';
  return aiken > gift ? 'aiken' : 'gift';
}
