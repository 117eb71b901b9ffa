import { tooLarge } from '../errors.ts';
import { unreadable } from './table.ts';

const SAVE_AS_UTF8 = 'Save it again as UTF-8 ("CSV UTF-8" in Excel).';
const MAX_LINES = 200_000;
/** How much of a large file its code page is judged by. */
const SAMPLE_BYTES = 4 * 1024 * 1024;

function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no mark, the zero halves of separators and line ends show the order, even in Arabic text.
  const head = bytes.subarray(0, 4096);
  const zeros = (parity: number): number =>
    head.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  const enough = head.length / 100;
  if (odd > enough && odd > even * 10) return 'utf-16le';
  if (even > enough && even > odd * 10) return 'utf-16be';
  return undefined;
}

function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Keeps no list of the matches, which can be millions. */
function count(text: string, pattern: RegExp): number {
  let matches = 0;
  while (pattern.test(text)) matches++;
  return matches;
}

function lineAt(text: string, index: number): number {
  return count(text.slice(0, index), /\r\n?|\n/g) + 1;
}

function refuseNul(text: string): never {
  const line = lineAt(text, text.indexOf('\0'));
  throw unreadable(`The file is not text, or it is damaged: line ${line} holds a NUL character.`);
}

/** Plain ASCII says nothing of the encoding, so the sample starts after it. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const start = bytes.findIndex((byte) => byte > 0x7f);
  return bytes.subarray(start, start + SAMPLE_BYTES);
}

/** Western accents stand among plain letters, while Arabic fills whole words with high bytes. */
function decodeCodePage(bytes: Uint8Array): string {
  const raw = Buffer.from(sampleOf(bytes)).toString('latin1');
  const words = raw.match(/[\xC0-\xFF]{3,}/g)?.join('') ?? '';
  if (words.length * 2 <= count(raw, /[\xC0-\xFF]/g)) {
    return new TextDecoder('windows-1252').decode(bytes);
  }
  if (count(words, /[\xC1-\xDF\xE1\xE3-\xE6\xEC\xED]/g) >= words.length * 0.8) {
    return new TextDecoder('windows-1256').decode(bytes);
  }
  throw unreadable(`The file's text encoding is not recognised. ${SAVE_AS_UTF8}`);
}

function decodeAnyEncoding(bytes: Uint8Array): string {
  const utf16 = utf16Order(bytes);
  const text = decodeStrictly(bytes, utf16 ?? 'utf-8');
  if (text !== undefined) return text;
  if (utf16) throw unreadable(`The file's UTF-16 text is damaged or cut off. ${SAVE_AS_UTF8}`);

  // Reading damaged UTF-8 as a code page would garble every accent without a word.
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  const sample = decoder.decode(sampleOf(bytes));
  const isMostlyUtf8 = count(sample, /[\x80-\uFFFC]/g) >= count(sample, /\uFFFD/g);
  if (!isMostlyUtf8 && !decoder.decode(bytes.subarray(0, 3)).startsWith('\uFEFF'))
    return decodeCodePage(bytes);
  const lenient = decoder.decode(bytes);
  const line = lineAt(lenient, lenient.indexOf('\uFFFD'));
  throw unreadable(`Line ${line} is not UTF-8, though the rest of the file is. ${SAVE_AS_UTF8}`);
}

/**
 * Text from UTF-8 or UTF-16 (with or without a byte-order mark), Windows-1252 or Windows-1256.
 * Anything else is refused with a 400 that names the cause.
 */
export function decodeCharacters(bytes: Uint8Array): string {
  if (!utf16Order(bytes) && bytes.includes(0)) refuseNul(Buffer.from(bytes).toString('latin1'));
  const text = decodeAnyEncoding(bytes);
  if (text.includes('\0')) refuseNul(text);
  return text;
}

/** As `decodeCharacters`, with every line ending in `\n`. */
export function decodeText(bytes: Uint8Array): string {
  const text = decodeCharacters(bytes);
  // Files that were joined or saved twice carry more byte-order marks, and DOS adds an end mark.
  const unmarked = text.replace(/^\uFEFF+/gm, '').replace(/\r\n?/g, '\n');
  return unmarked.endsWith('\x1A') ? unmarked.slice(0, -1) : unmarked;
}

/** Readers spend memory on each line, blank ones included. */
export function refuseTooManyLines(text: string): void {
  if (lineAt(text, text.length) > MAX_LINES)
    throw tooLarge('The file has more than 200,000 lines.');
}
