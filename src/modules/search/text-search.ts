// Postgres's literals for the terms of a page and of a search. Terms hold no quote or backslash.
import { isPrefix, spellingsOf, termsIn } from './terms.ts';

const LAST_POSITION = 16_383;

export function toTsvector(text: string): string {
  return termsIn(text)
    .flatMap((term, index) =>
      spellingsOf(term).map((spelling) => `'${spelling}':${Math.min(index + 1, LAST_POSITION)}`),
    )
    .join(' ');
}

/** `&` asks for every term, `<->` for the terms in a row. */
export function toTsquery(typed: string[], operator: '&' | '<->'): string {
  return typed.map((term) => `'${term}'${isPrefix(term) ? ':*' : ''}`).join(` ${operator} `);
}
