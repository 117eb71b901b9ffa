import { getDocumentProxy } from 'unpdf';

/** For each page, the text that is inside what a reader shows and the right way up there. */
export async function uprightText(bytes: Uint8Array) {
  const document = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  const pages: string[] = [];
  for (let number = 1; number <= document.numPages; number++) {
    const page = await document.getPage(number);
    const viewport = page.getViewport({ scale: 1 });
    const shown = (await page.getTextContent()).items.flatMap((item) => {
      if (!('str' in item)) return [];
      const [a, b, , , x, y] = item.transform as [number, number, number, number, number, number];
      const along = item.width / Math.hypot(a, b);
      const [left, top] = viewport.convertToViewportPoint(x, y);
      const [right, level] = viewport.convertToViewportPoint(x + a * along, y + b * along);
      const isInside = left >= 0 && right <= viewport.width && top >= 0 && top <= viewport.height;
      return isInside && right >= left && Math.abs(level - top) < 0.5 ? [item.str] : [];
    });
    pages.push(shown.join(''));
  }
  await document.loadingTask.destroy();
  return pages;
}
