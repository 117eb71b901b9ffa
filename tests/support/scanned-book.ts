import { randomBytes } from 'node:crypto';
import { drawObject, PDFDocument, scale } from '@cantoo/pdf-lib';

/** 50 MB of pictures that cannot be compressed, spread over pages titled `Sheet 1` and on. */
export async function scannedBook(pageCount: number) {
  const book = await PDFDocument.create();
  const [Width, Height] = [1000, 50_000 / pageCount];
  const picture = {
    Subtype: 'Image',
    ColorSpace: 'DeviceGray',
    BitsPerComponent: 8,
    Width,
    Height,
  };
  for (let number = 1; number <= pageCount; number++) {
    const page = book.addPage();
    const noise = book.context.register(book.context.stream(randomBytes(Width * Height), picture));
    page.drawText(`Sheet ${number}`, { x: 60, y: 780 });
    page.pushOperators(scale(595, 700), drawObject(page.node.newXObject('Scan', noise)));
  }
  return book.save({ useObjectStreams: false });
}
