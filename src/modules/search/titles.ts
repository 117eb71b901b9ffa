import { spellingsOf, termsIn } from './terms.ts';

/** Whether `edits` insertions, deletions, changes or swaps of neighbours turn `a` into `b`. */
function isWithin(a: string, b: string, edits: number): boolean {
  if (Math.abs(a.length - b.length) > edits) return false;
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [restOfA, restOfB] = [a.slice(same), b.slice(same)];
  if (restOfA === restOfB) return true;
  if (edits === 0) return false;
  const skipping = (inA: number, inB: number): boolean =>
    isWithin(restOfA.slice(inA), restOfB.slice(inB), edits - 1);
  const swapped = restOfA[0] === restOfB[1] && restOfA[1] === restOfB[0];
  return skipping(1, 1) || skipping(1, 0) || skipping(0, 1) || (swapped && skipping(2, 2));
}

/** Terms with a digit or a sign get none: `802.1X` is not a slip for `802.11`. */
function typosAllowed(typed: string): number {
  if (typed.length < 4 || /\P{L}/u.test(typed)) return 0;
  return typed.length < 8 ? 1 : 2;
}

/** Lower is better. Nothing if some typed term is in neither the name nor the description. */
export function titleRank(typed: string[], name: string, description = ''): 0 | 1 | 2 | undefined {
  const inName = termsIn(name).flatMap(spellingsOf);
  const begins =
    (terms: string[]) =>
    (wanted: string): boolean =>
      terms.some((term) => term.startsWith(wanted));
  if (typed.every(begins(inName))) return 0;

  const inEither = begins([...inName, ...termsIn(description).flatMap(spellingsOf)]);
  if (typed.every(inEither)) return 1;

  const misspelt = (wanted: string): boolean =>
    inName.some((term) => isWithin(term, wanted, typosAllowed(wanted)));
  return typed.every((wanted) => inEither(wanted) || misspelt(wanted)) ? 2 : undefined;
}
