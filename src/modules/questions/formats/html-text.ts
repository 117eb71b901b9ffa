import { Parser } from 'htmlparser2';
import { DraftFault } from '../draft.ts';
import { IMAGE_LEFT_OUT, type Warn } from './findings.ts';

const MAX_DEPTH = 100;

const tags = (names: string): Set<string> => new Set(names.split(' '));
const BLOCKS = tags(
  'p div li ul ol dl dt dd tr table caption blockquote hr h1 h2 h3 h4 h5 h6 figure',
);
const MEDIA = tags('img audio video source track');
const FORMATTING = tags(
  'a abbr b big br center cite code col colgroup del em figcaption font i ins kbd mark pre s samp ' +
    'small span strike strong style sub sup tbody td tfoot th thead tt u var wbr',
);

/** Word leaves prefixed tags such as `<o:p>`. Any other tag is what the question is about. */
function isMarkup(tag: string): boolean {
  return BLOCKS.has(tag) || MEDIA.has(tag) || FORMATTING.has(tag) || /^[a-z]+\d?:[a-z]+$/.test(tag);
}

/** Lines of text, which grow at the end. */
class Page {
  private readonly lines: string[] = [];
  private line = '';

  write(text: string): void {
    this.line += text;
  }

  endLine(keepBlank = false): void {
    const line = this.line
      .replace(/ +/g, ' ')
      .replace(/ ?\t ?/g, '\t')
      .trim();
    if (line || (keepBlank && this.lines.at(-1))) this.lines.push(line);
    this.line = '';
  }

  writeCode(code: string): void {
    this.endLine();
    if (code.trim()) this.lines.push('```', code.replace(/^\n+/, '').trimEnd(), '```');
  }

  toString(): string {
    this.endLine();
    return this.lines.join('\n').trim();
  }
}

/** What a reader of the HTML would see, with `<pre>` as a fenced block. */
export function htmlToText(html: string, warn: Warn): string {
  const page = new Page();
  const open: string[] = [];
  let code: string | undefined;
  const source = (): string => html.slice(parser.startIndex, parser.endIndex + 1);
  const write = (text: string): void => {
    if (code === undefined) page.write(text.replace(/\s+/g, ' '));
    else code += text.replaceAll('\u00A0', ' ');
  };

  const parser = new Parser({
    onopentag(tag) {
      if (open.push(tag) > MAX_DEPTH) {
        throw new DraftFault(`Its HTML is nested more than ${MAX_DEPTH} deep.`);
      }
      if (MEDIA.has(tag)) warn(IMAGE_LEFT_OUT);
      else if (!isMarkup(tag)) write(source());
      else if (code !== undefined) code += tag === 'br' ? '\n' : '';
      else if (tag === 'pre') code = '';
      else if (tag === 'br') page.endLine(true);
      else if (tag === 'sup') page.write('^');
      else if (tag === 'td' || tag === 'th') page.write('\t');
      else if (BLOCKS.has(tag)) page.endLine();
    },
    ontext(text) {
      if (open.at(-1) !== 'style') write(text);
    },
    onclosetag(tag, isImplied) {
      open.pop();
      if (tag === 'pre') {
        page.writeCode(code ?? '');
        code = undefined;
      } else if (BLOCKS.has(tag)) page.endLine();
      else if (!isMarkup(tag) && !isImplied) write(`</${tag}>`);
    },
  });
  parser.end(html);
  return page.toString();
}
