import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  degrees,
  PDFDocument,
  PDFName,
  PDFOperator,
  PDFOperatorNames,
  scale,
} from '@cantoo/pdf-lib';
import { expect, test } from 'vitest';
import { corpusDir } from '#tests/support/environment.ts';
import { uprightText } from '#tests/support/pdf-text.ts';
import { explainFailure, stampPdf } from './stamp.ts';

const READER = { username: 'sample.reader', studentId: 7, date: '2027-01-31' };
const MARK = 'sample.reader · 2027-01-31';

async function build(fill: (document: PDFDocument) => unknown) {
  const document = await PDFDocument.create();
  fill(document);
  return document.save({ useObjectStreams: false });
}

async function markFor(username: string | null) {
  const blank = await build((document) => document.addPage());
  return (await uprightText(await stampPdf(blank, { ...READER, username })))[0];
}

test('the mark is visible and upright however a page is turned, cropped or sized', async () => {
  const crops: [number, number, number, number][] = [
    [0, 0, 2000, 2000],
    [1500, 1400, 300, 500],
    [1800, 1900, -300, -500],
    [1700, -4000, 5000, 4400],
    [3000, 3000, 100, 100],
    [10, 10, 60, 1500],
  ];
  const angles = [0, 90, 180, 270, -90, 450];
  const original = await build((document) => {
    for (const crop of crops) {
      for (const angle of angles) {
        const page = document.addPage([2000, 2000]);
        page.setCropBox(...crop);
        page.setRotation(degrees(angle));
      }
    }
  });
  const pages = await uprightText(await stampPdf(original, READER));
  expect(pages).toEqual(Array(crops.length * angles.length).fill(MARK));
});

test.each([0, 1, 3])(
  'content that leaves %i saved states open cannot move the mark',
  async (open) => {
    const save = PDFOperator.of(PDFOperatorNames.PushGraphicsState);
    const original = await build((document) =>
      document.addPage().pushOperators(scale(1, -40), ...Array<PDFOperator>(open).fill(save)),
    );
    expect(await uprightText(await stampPdf(original, READER))).toEqual([MARK]);
  },
);

test('any username is written out, or the account is named by its number', async () => {
  expect(await markFor('Zoë (Иван) <b>\\')).toBe('Zoë (Иван) <b>\\ · 2027-01-31');
  expect(await markFor('w'.repeat(100))).toBe(`${'w'.repeat(100)} · 2027-01-31`);
  expect(await markFor('محمد')).toContain('محمد');
  expect(await markFor('محمد_12')).toMatch(/12/);
  expect(await markFor('学生')).toBe('Student 7 · 2027-01-31');
  expect(await markFor(null)).toBe('Guest · 2027-01-31');
});

test('a file that could leave a page unmarked is refused', async () => {
  const untypedPage = await build((document) => {
    document.addPage();
    document.addPage().node.delete(PDFName.of('Type'));
  });
  for (const bytes of [untypedPage, Buffer.from('%PDF-1.7\nnothing more')]) {
    await expect(stampPdf(bytes, READER).catch(explainFailure)).resolves.toMatch(/damaged/);
  }
});

test('encryption stops the mark only if opening needs a password', async () => {
  const encrypted = (userPassword: string) =>
    build((document) => {
      document.addPage().drawText('Kept', { x: 50, y: 500 });
      document.encrypt({ ownerPassword: 'owner', userPassword });
    });
  expect(await uprightText(await stampPdf(await encrypted(''), READER))).toEqual([`Kept${MARK}`]);
  await expect(stampPdf(await encrypted('secret'), READER).catch(explainFailure)).resolves.toMatch(
    /needs a password/,
  );
});

test.runIf(corpusDir).each([
  ['arabic-bidi.pdf', 1],
  ['arabic-rotated.pdf', 4],
  ['cropped-rotated.pdf', 1],
  ['scanned.pdf', 1],
])('every page of %s gets the mark', async (name, pageCount) => {
  const original = await readFile(join(corpusDir!, 'documents', name));
  const pages = await uprightText(await stampPdf(original, READER));
  expect(pages).toEqual(Array(pageCount).fill(expect.stringContaining(MARK)));
});
