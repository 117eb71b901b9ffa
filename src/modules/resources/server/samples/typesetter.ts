import {
  breakTextIntoLines,
  rgb,
  type Color,
  type PDFDocument,
  type PDFFont,
  type PDFPage,
} from '@cantoo/pdf-lib';

const A4: [number, number] = [595, 842];
export const MARGIN = 72;
export const MEASURE = A4[0] - 2 * MARGIN;
const LEADING = 1.4;
const RULE = rgb(0.8, 0.78, 0.72);

export interface Style {
  font: PDFFont;
  size: number;
  color: Color;
}

export interface Cell {
  text: string;
  style: Style;
  /** From the left margin, in points. */
  indent?: number;
  width?: number;
}

function linesOf({ text, style, indent = 0, width = MEASURE - indent }: Cell): string[] {
  return breakTextIntoLines(text, [' '], width, (part) =>
    style.font.widthOfTextAtSize(part, style.size),
  );
}

/** Sets rows of text down the page. A row is never split between two pages. */
export class Typesetter {
  readonly #pdf: PDFDocument;
  #page: PDFPage;
  #y = A4[1] - MARGIN;

  constructor(pdf: PDFDocument) {
    this.#pdf = pdf;
    this.#page = pdf.addPage(A4);
  }

  /** Starts a new page unless this much room is left. */
  reserve(height: number): void {
    if (this.#y - height >= MARGIN) return;
    this.#page = this.#pdf.addPage(A4);
    this.#y = A4[1] - MARGIN;
  }

  space(height: number): void {
    this.#y -= height;
  }

  rule(): void {
    const y = this.#y;
    this.#page.drawLine({
      start: { x: MARGIN, y },
      end: { x: MARGIN + MEASURE, y },
      thickness: 0.5,
      color: RULE,
    });
  }

  row(cells: Cell[], padding = 0): void {
    const size = Math.max(...cells.map(({ style }) => style.size));
    const lineCount = Math.max(...cells.map((cell) => linesOf(cell).length));
    const height = lineCount * size * LEADING + 2 * padding;
    this.reserve(height);
    for (const cell of cells) {
      for (const [index, line] of linesOf(cell).entries()) {
        const y = this.#y - padding - size - index * size * LEADING;
        this.#page.drawText(line, { ...cell.style, x: MARGIN + (cell.indent ?? 0), y });
      }
    }
    this.space(height);
  }
}
