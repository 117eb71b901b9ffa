import { brotliCompressSync, constants, deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { refuseHugeStreams } from './pdf-streams.ts';

const MEGABYTE = 1024 * 1024;
const zeros = Buffer.alloc(41 * MEGABYTE);
const huge = deflateSync(zeros);
const small = deflateSync('BT ET');

function ascii85(bytes: Buffer) {
  const padded = Buffer.concat([bytes], Math.ceil(bytes.length / 4) * 4);
  const groups = Array.from({ length: padded.length / 4 }, (_, group) =>
    [4, 3, 2, 1, 0].map(
      (power) => 33 + (Math.floor(padded.readUInt32BE(4 * group) / 85 ** power) % 85),
    ),
  );
  return Buffer.from(`${Buffer.from(groups.flat()).toString()}\n~>`);
}

/** Each byte as its own code, which widens as the reader's table grows. */
function lzw(bytes: Buffer) {
  let bits = '100000000';
  for (const [index, byte] of bytes.entries()) {
    const width = Math.min(12, (258 + index).toString(2).length);
    bits += byte.toString(2).padStart(width, '0');
  }
  return Buffer.from(bits.match(/.{1,8}/g)!.map((byte) => parseInt(byte.padEnd(8, '0'), 2)));
}

const check = (filter: string, packed: Buffer) =>
  refuseHugeStreams(
    Buffer.concat([
      Buffer.from(`1 0 obj(A stream of text)endobj 2 0 obj<</Filter ${filter}>>stream\r\n`),
      packed,
      Buffer.from('\nendstream'),
    ]),
  );

test.for<[string, (bytes: Buffer) => Buffer]>([
  ['[/Fl /Fl]', (bytes) => deflateSync(bytes)],
  ['9 0 R', (bytes) => deflateSync(bytes)],
  ['[/ASCIIHexDecode /FlateDecode]', (bytes) => Buffer.from(`${bytes.toString('hex')}>`)],
  ['[/ASCII85Decode /FlateDecode]', ascii85],
  ['[/LZWDecode /FlateDecode]', lzw],
  [
    '[/RunLengthDecode /FlateDecode]',
    (bytes) => Buffer.from([...bytes].flatMap((byte) => [0, byte])),
  ],
  [
    '[/BrotliDecode /FlateDecode]',
    (bytes) => brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } }),
  ],
])('a stream is measured through the filters %s', async ([filter, pack]) => {
  await check(filter, pack(small));
  await expect(check(filter, pack(huge))).rejects.toThrow('more than 40 MB');
});

test('runs count towards the limit, and images do not', async () => {
  await expect(check('/RunLengthDecode', Buffer.alloc(MEGABYTE, 129))).rejects.toThrow('40 MB');
  await check('/FlateDecode /Subtype /Image', huge);
});
