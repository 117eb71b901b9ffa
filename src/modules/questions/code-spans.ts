export interface Span {
  kind: 'plain' | 'inline' | 'block';
  text: string;
}

/** A fenced block on lines of its own, or a run between equal counts of backticks on one line. */
const CODE = /(?:^|\n)```[\w+#-]* *\n([^]*?)\n``` *(?:\n|$)|(?<!`)(`{1,3})(?!`)(.+?)(?<!`)\2(?!`)/g;

/** Splits out the code in a question's text. Nothing else is markup. */
export function codeSpans(text: string): Span[] {
  const spans: Span[] = [];
  let end = 0;
  for (const match of text.matchAll(CODE)) {
    const [whole, block, , inline = ''] = match;
    spans.push({ kind: 'plain', text: text.slice(end, match.index) });
    spans.push(
      block === undefined
        ? { kind: 'inline', text: inline.replace(/^ (.+) $/, '$1') }
        : { kind: 'block', text: block },
    );
    end = match.index + whole.length;
  }
  spans.push({ kind: 'plain', text: text.slice(end) });
  return spans.filter((span) => span.text !== '');
}
