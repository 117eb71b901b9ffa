import bidiFactory from 'bidi-js';

export interface Reader {
  /** Null for a guest. */
  username: string | null;
  studentId: number | null;
  date: string;
}

const bidi = bidiFactory();

/** A word whose letters join or run from right to left, or any one other character. */
const PIECE = /[[\p{scx=Arabic}\p{scx=Hebrew}]&&[\p{L}\p{M}]]+|./gv;

/** The font shapes and turns round a right-to-left word, but cannot order a line of mixed text. */
function inDrawingOrder(text: string): string[] {
  const seen = bidi.getReorderedString(text, bidi.getEmbeddingLevels(text));
  return (seen.match(PIECE) ?? []).map((piece) => Array.from(piece).reverse().join(''));
}

/** The mark's text as pieces to draw from left to right. A name that the font lacks gets a number. */
export function labelFor({ username, studentId, date }: Reader, drawable: Set<number>): string[] {
  const name = username?.normalize('NFC') ?? 'Guest';
  const canDraw = Array.from(name).every((letter) => drawable.has(letter.codePointAt(0) ?? 0));
  const reader = canDraw ? name : `Student ${String(studentId)}`;
  return [...inDrawingOrder(reader), ` · ${date}`];
}
