// How long a watermarked copy of the largest PDF allowed takes to make, without fetching or storing it.
import { stampPdf } from '#modules/viewing/server/stamping/stamp.ts';
import { scannedBook } from '#tests/support/scanned-book.ts';
import { timed } from './harness.ts';

const reader = { username: 'sample.reader', studentId: 1, date: '2027-01-31' };

for (const pageCount of [50, 1000]) {
  const book = await scannedBook(pageCount);
  const milliseconds = await timed(() => stampPdf(book, reader));
  const peak = process.resourceUsage().maxRSS / 1024;
  console.log(
    `Stamping 50 MB in ${pageCount} pages: ${milliseconds.toFixed(0)} ms; peak memory so far ${peak.toFixed(0)} MB`,
  );
}
