import { unreadable } from './table.ts';

const SAVE_AS_UTF8 = 'Save it again as UTF-8 ("CSV UTF-8" in Excel).';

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

function count(text: string, pattern: RegExp): number {
  return text.length - text.replace(pattern, '').length;
}

function lineAt(text: string, index: number): number {
  return text.slice(0, index).split(/\r\n?|\n/).length;
}

function refuseNul(text: string): never {
  const line = lineAt(text, text.indexOf('\0'));
  throw unreadable(`The file is not text, or it is damaged: line ${line} holds a NUL character.`);
}

/** Western accents stand among plain letters, while Arabic fills whole words with high bytes. */
function decodeCodePage(bytes: Uint8Array): string {
  const raw = Buffer.from(bytes).toString('latin1');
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
  const lenient = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  const isMostlyUtf8 = count(lenient, /[\x80-\uFFFC]/g) >= count(lenient, /\uFFFD/g);
  if (!isMostlyUtf8 && !lenient.startsWith('\uFEFF')) return decodeCodePage(bytes);
  const line = lineAt(lenient, lenient.indexOf('\uFFFD'));
  throw unreadable(`Line ${line} is not UTF-8, though the rest of the file is. ${SAVE_AS_UTF8}`);
}

/**
 * Text from UTF-8 or UTF-16 (with or without a byte-order mark), Windows-1252 or Windows-1256.
 * Every line ends in `\n`. Anything else is refused with a 400 that names the cause.
 */
export function decodeText(bytes: Uint8Array): string {
  if (!utf16Order(bytes) && bytes.includes(0)) refuseNul(Buffer.from(bytes).toString('latin1'));
  const text = decodeAnyEncoding(bytes);
  if (text.includes('\0')) refuseNul(text);
  // Files that were joined or saved twice carry more byte-order marks, and DOS adds an end mark.
  const unmarked = text.replace(/^\uFEFF+/gm, '').replace(/\r\n?/g, '\n');
  return unmarked.endsWith('\x1A') ? unmarked.slice(0, -1) : unmarked;
}
