/** The size of a link preview's image. */
export const CARD = { width: 1200, height: 630 };

/** The site's fonts hold only Latin letters and common punctuation. */
export function canDrawCard(text: string): boolean {
  return /^[\u0020-\u00FF\u2010-\u2027]+$/.test(text);
}
