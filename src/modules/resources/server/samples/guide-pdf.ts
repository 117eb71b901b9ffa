import { PDFDocument, rgb, StandardFonts } from '@cantoo/pdf-lib';
import type { Guide, GuideSection } from '#db/samples/guides/guide.ts';
import { MARGIN, MEASURE, Typesetter, type Style } from './typesetter.ts';

const INK = rgb(0.11, 0.14, 0.13);
const MUTED = rgb(0.33, 0.36, 0.35);
const ACCENT = rgb(0.04, 0.36, 0.36);
const TERM_WIDTH = 140;
/** Keeps a heading with its paragraph and first row. */
const SECTION_OPENING = 130;

type Styles = Record<'title' | 'lead' | 'heading' | 'body' | 'term' | 'note', Style>;

function stylesFor(pdf: PDFDocument): Styles {
  const serif = pdf.embedStandardFont(StandardFonts.TimesRoman);
  const serifBold = pdf.embedStandardFont(StandardFonts.TimesRomanBold);
  const sans = pdf.embedStandardFont(StandardFonts.Helvetica);
  const sansBold = pdf.embedStandardFont(StandardFonts.HelveticaBold);
  return {
    title: { font: serifBold, size: 24, color: INK },
    lead: { font: serif, size: 13, color: MUTED },
    heading: { font: serifBold, size: 15, color: ACCENT },
    body: { font: serif, size: 11.5, color: INK },
    term: { font: sansBold, size: 9.5, color: INK },
    note: { font: sans, size: 8.5, color: MUTED },
  };
}

function setSection(page: Typesetter, styles: Styles, section: GuideSection): void {
  const { heading, text, terms = [], steps = [] } = section;
  page.space(16);
  page.reserve(SECTION_OPENING);
  page.row([{ text: heading, style: styles.heading }]);
  page.row([{ text, style: styles.body }], 4);
  for (const [term, meaning] of terms) {
    page.rule();
    const left = { text: term, style: styles.term, width: TERM_WIDTH - 10 };
    page.row([left, { text: meaning, style: styles.body, indent: TERM_WIDTH }], 4);
  }
  if (terms.length > 0) page.rule();
  for (const [index, step] of steps.entries()) {
    const number = { text: `${index + 1}.`, style: styles.term };
    page.row([number, { text: step, style: styles.body, indent: 20 }], 2);
  }
}

export async function typesetGuide({ title, summary, sections }: Guide): Promise<File> {
  const pdf = await PDFDocument.create();
  pdf.setTitle(title);
  pdf.setLanguage('en-GB');
  const styles = stylesFor(pdf);

  const typesetter = new Typesetter(pdf);
  typesetter.row([{ text: 'STUDY GUIDE', style: { ...styles.term, color: ACCENT } }]);
  typesetter.row([{ text: title, style: styles.title }], 2);
  typesetter.row([{ text: summary, style: styles.lead }]);
  typesetter.space(12);
  typesetter.rule();
  for (const section of sections) setSection(typesetter, styles, section);

  const footer = { ...styles.note, y: MARGIN / 2 };
  for (const [index, page] of pdf.getPages().entries()) {
    const number = `${index + 1} of ${pdf.getPageCount()}`;
    const numberWidth = footer.font.widthOfTextAtSize(number, footer.size);
    page.drawText(`${title} · A model-written sample`, { ...footer, x: MARGIN });
    page.drawText(number, { ...footer, x: MARGIN + MEASURE - numberWidth });
  }
  return new File([new Uint8Array(await pdf.save())], `${title}.pdf`);
}
