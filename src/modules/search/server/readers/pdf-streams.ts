// pdf.js unpacks a stream whole, with no limit, so each is first unpacked here, with one.
import { promisify } from 'node:util';
import { brotliDecompress, constants, inflate } from 'node:zlib';
import { Unreadable } from './unreadable.ts';

const STREAM_LIMIT = 40 * 1024 * 1024;
const MAX_FILTERS = 4;
const [LZW_CLEAR, LZW_END, LZW_FIRST, LZW_CODES] = [256, 257, 258, 4096];

/** Throws a RangeError at the limit. */
type Decoder = (packed: Buffer) => Buffer | Promise<Buffer>;

function collected(fill: (put: (byte: number) => void) => void): Buffer {
  let bytes = Buffer.alloc(1024);
  let length = 0;
  fill((byte) => {
    if (length === STREAM_LIMIT) throw new RangeError('Over the limit.');
    if (length === bytes.length) bytes = Buffer.concat([bytes], 2 * length);
    bytes[length++] = byte;
  });
  return bytes.subarray(0, length);
}

const fromHex: Decoder = (packed) =>
  Buffer.from(packed.toString('latin1').replace(/\s+/g, ''), 'hex');

const fromAscii85: Decoder = (packed) =>
  collected((put) => {
    let [value, digits] = [0, 0];
    const add = (digit: number): void => {
      value = value * 85 + digit;
      if (++digits < 5) return;
      for (const shift of [24, 16, 8, 0]) put(value >>> shift);
      [value, digits] = [0, 0];
    };
    for (const byte of packed) {
      const character = String.fromCharCode(byte);
      if (character === '~') break;
      if (character === 'z') for (let digit = 0; digit < 5; digit++) add(0);
      else if (character >= '!') add(byte - 33);
    }
    while (digits > 0) add(84);
  });

const fromRunLengths: Decoder = (packed) =>
  collected((put) => {
    for (let at = 0; at + 1 < packed.length && packed[at] !== 128;) {
      const run = packed.readUInt8(at++);
      const isRepeat = run > 128;
      const length = isRepeat ? 257 - run : run + 1;
      for (let done = 0; done < length; done++) put(packed[isRepeat ? at : at + done] ?? 0);
      at += isRepeat ? 1 : length;
    }
  });

const fromLzw: Decoder = (packed) =>
  collected((put) => {
    const table = Array.from({ length: LZW_FIRST }, (_, byte) => Buffer.of(byte));
    let previous: Buffer | undefined;
    let [held, bits] = [0, 0];
    for (const byte of packed) {
      [held, bits] = [(held << 8) | byte, bits + 8];
      const width = Math.min(12, 32 - Math.clz32(table.length + 1));
      if (bits < width) continue;
      const code = (held >>> (bits -= width)) & ((1 << width) - 1);
      if (code === LZW_END) return;
      if (code === LZW_CLEAR) {
        [table.length, previous] = [LZW_FIRST, undefined];
        continue;
      }
      if (previous && table.length < LZW_CODES)
        table.push(Buffer.concat([previous, table[code] ?? previous], previous.length + 1));
      previous = table[code];
      for (const next of previous ?? []) put(next);
    }
  });

/** Like pdf.js, it takes what it can from a stream that is cut short. */
const fromFlate: Decoder = (packed) =>
  promisify(inflate)(packed, {
    maxOutputLength: STREAM_LIMIT,
    finishFlush: constants.Z_SYNC_FLUSH,
  });

const fromBrotli: Decoder = (packed) =>
  promisify(brotliDecompress)(packed, { maxOutputLength: STREAM_LIMIT });

const DECODERS = new Map([
  ['ASCIIHexDecode', fromHex],
  ['AHx', fromHex],
  ['ASCII85Decode', fromAscii85],
  ['A85', fromAscii85],
  ['RunLengthDecode', fromRunLengths],
  ['RL', fromRunLengths],
  ['LZWDecode', fromLzw],
  ['LZW', fromLzw],
  ['FlateDecode', fromFlate],
  ['Fl', fromFlate],
  ['BrotliDecode', fromBrotli],
]);

/** Filters that the dictionary does not spell out are taken for Flate, which nearly all are. */
function decodersOf(dictionary: string): Decoder[] {
  const names = /\/Filter\s*(?:\[[\s\w/]*\]|\/\w+)/.exec(dictionary)?.[0].match(/\w+/g) ?? [];
  const decoders = names.flatMap((name) => DECODERS.get(name) ?? []);
  if (decoders.length > MAX_FILTERS)
    throw new Unreadable(`A part of it is packed more than ${MAX_FILTERS} times.`);
  return decoders.length > 0 ? decoders : Array<Decoder>(MAX_FILTERS).fill(fromFlate);
}

function* streamsOf(file: Buffer): Generator<{ dictionary: string; packed: Buffer }> {
  let searched = 0;
  for (let at = file.indexOf('stream'); at >= 0; at = file.indexOf('stream', at + 1)) {
    const keyword = /^stream *(?:\r\n?|\n)/.exec(file.toString('latin1', at, at + 16))?.[0];
    if (!keyword) continue;
    const end = file.indexOf('endstream', at);
    const before = file.subarray(searched, at);
    yield {
      dictionary: before.toString('latin1', Math.max(0, before.lastIndexOf(' obj'))),
      packed: file.subarray(at + keyword.length, end < 0 ? undefined : end),
    };
    if (end < 0) return;
    searched = end + 'endstream'.length;
    at = searched - 1;
  }
}

/** Images are spared: pdf.js does not unpack them for text. */
export async function refuseHugeStreams(file: Buffer): Promise<void> {
  for (const { dictionary, packed } of streamsOf(file)) {
    if (/\/Subtype\s*\/Image/.test(dictionary)) continue;
    const decoders = decodersOf(dictionary);
    try {
      let bytes = packed;
      for (const decode of decoders) bytes = await decode(bytes);
    } catch (error) {
      // Any other damage is for pdf.js to judge.
      if (error instanceof RangeError)
        throw new Unreadable('A part of it unpacks to more than 40 MB.');
    }
  }
}
