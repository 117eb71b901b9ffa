import { setImmediate } from 'node:timers/promises';
import { promisify } from 'node:util';
import { inflate } from 'node:zlib';
import { getDocumentProxy } from 'unpdf';
import { refuseOverlongText, Unreadable } from './unreadable.ts';

const PAGE_LIMIT = 10_000;
const STREAM_LIMIT = 40 * 1024 * 1024;
/** Deflate expands at most about 1,000 times. */
const HARMLESS_SIZE = STREAM_LIMIT / 1000;

/** pdf.js unpacks a stream whole, with no limit. Images are spared: it does not unpack them for text. */
async function refuseHugeStreams(file: Buffer): Promise<void> {
  let searched = 0;
  for (;;) {
    const keyword = file.indexOf('stream', searched);
    const end = file.indexOf('endstream', keyword);
    if (keyword < 0 || end < 0) return;
    const dictionary = file.toString('latin1', Math.max(searched, keyword - 1000), keyword);
    searched = end + 'endstream'.length;
    if (end - keyword < HARMLESS_SIZE || /\/Subtype\s*\/Image/.test(dictionary)) continue;
    const packed = file.subarray(file.indexOf('\n', keyword) + 1, end);
    await promisify(inflate)(packed, { maxOutputLength: STREAM_LIMIT }).catch((error: unknown) => {
      if (error instanceof RangeError)
        throw new Unreadable('A part of it unpacks to more than 40 MB.');
    });
  }
}

export async function readPdf(bytes: Uint8Array): Promise<string[]> {
  await refuseHugeStreams(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }).catch(
    (error: unknown) => {
      const isLocked = error instanceof Error && error.name === 'PasswordException';
      throw isLocked ? new Unreadable('It is encrypted with a password.') : error;
    },
  );
  try {
    if (pdf.numPages > PAGE_LIMIT) throw new Unreadable('It has more than 10,000 pages.');
    const pages: string[] = [];
    let characters = 0;
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const { items } = await page.getTextContent();
      const text = items
        .map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : ''))
        .join('');
      refuseOverlongText((characters += text.length));
      pages.push(text);
      page.cleanup();
      // On one machine this shares a process with every other request.
      await setImmediate();
    }
    return pages;
  } finally {
    await pdf.loadingTask.destroy();
  }
}
