// What the editor and the server both hold a post to.
export const CATEGORIES = [
  'cybersecurity',
  'training',
  'certification',
  'news',
  'tutorial',
] as const;

export const LIMITS = {
  title: 200,
  slug: 200,
  excerpt: 500,
  content: 50_000,
  category: 60,
  tag: 50,
  tags: 20,
  readTime: 60,
  metaTitle: 60,
  metaDescription: 160,
  keywords: 500,
};

export const DEFAULT_READ_TIME = 5;

/** Splits at Latin and Arabic commas. */
export function commaList(text: string): string[] {
  return text
    .split(/[,،]/)
    .map((item) => item.trim())
    .filter(Boolean);
}

/** The first of each, whatever its case. */
export function withoutRepeats(items: string[]): string[] {
  const folded = items.map((item) => item.toLowerCase());
  return items.filter((item, index) => folded.indexOf(item.toLowerCase()) === index);
}

export function categoryLabel(category: string): string {
  return category.charAt(0).toUpperCase() + category.slice(1);
}
