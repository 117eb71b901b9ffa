import { matchesTerm, wordsIn } from './terms.ts';

const WORDS_BEFORE = 8;
const WORDS_AFTER = 20;

/** The passage of a page that best fits the search: the terms in a row, else the most of them. */
export function snippetOf(page: string, typed: string[]): string {
  const words = wordsIn(page);
  const finds = (at: number, wanted: string): boolean => matchesTerm(words[at]?.term ?? '', wanted);

  let best = { at: 0, fit: 0 };
  for (const at of words.keys()) {
    if (!typed.some((wanted) => finds(at, wanted))) continue;
    const inARow = typed.every((wanted, offset) => finds(at + offset, wanted));
    const nearby = words.slice(at, at + WORDS_AFTER);
    const fit = inARow
      ? Infinity
      : typed.filter((wanted) => nearby.some(({ term }) => matchesTerm(term, wanted))).length;
    if (fit > best.fit) best = { at, fit };
    if (inARow) break;
  }

  const start = best.at > WORDS_BEFORE ? words[best.at - WORDS_BEFORE]?.start : undefined;
  const end = words[best.at + WORDS_AFTER + 1] && words[best.at + WORDS_AFTER]?.end;
  const passage = page.slice(start, end).slice(0, 400).toWellFormed();
  return `${start ? '…' : ''}${passage}${end ? '…' : ''}`;
}
