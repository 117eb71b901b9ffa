import type { ReactNode } from 'react';
import { matchingWords, termsIn } from '../terms.ts';

export function Highlighted({ text, search }: { text: string; search: string }): ReactNode {
  const words = matchingWords(text, termsIn(search));
  return (
    <>
      {words.flatMap(({ start, end }, index) => [
        text.slice(words[index - 1]?.end ?? 0, start),
        <mark key={start} className="bg-warning-low text-warning-high">
          {text.slice(start, end)}
        </mark>,
      ])}
      {text.slice(words.at(-1)?.end ?? 0)}
    </>
  );
}
