/** What a spreadsheet would run as a formula, and what already looks guarded. */
const NEEDS_GUARD = /^'*(?:[\t\r]|\s*[=+\-@＝＋－＠])/;

/** Makes a spreadsheet show the text and not run it. */
export function guardFormula(text: string): string {
  return NEEDS_GUARD.test(text) ? `'${text}` : text;
}

/** The exact inverse of `guardFormula`, so that an export imports back unchanged. */
export function unguardFormula(text: string): string {
  return text.startsWith("'") && NEEDS_GUARD.test(text) ? text.slice(1) : text;
}
