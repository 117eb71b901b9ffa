/** A slug names a file, and file systems allow 255 bytes. This leaves room for a suffix. */
const MAX_BYTES = 160;

/** These would collide with the list page and the images' folder. */
export const RESERVED_SLUGS = ['index', 'images'];

/** Arabic vowel signs and the stretching stroke, which readers leave out when they type. */
const ARABIC_ORNAMENTS = /[\u064B-\u065F\u0670]|\u0640/g;

/** Lower case, with one hyphen for each run of anything but letters and digits, in any script. */
export function slugify(text: string): string {
  const words = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(ARABIC_ORNAMENTS, '')
    .replace(/\p{Variation_Selector}/gu, '')
    .normalize('NFKC')
    .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu);
  const slug = words?.join('-') ?? '';
  const { read } = new TextEncoder().encodeInto(slug, new Uint8Array(MAX_BYTES));
  return slug.slice(0, read).replace(/-$/, '');
}

/** `base`, or the first of `base-2`, `base-3`… that is not taken. */
export function firstFree(base: string, taken: ReadonlySet<string>): string {
  let candidate = base;
  for (let suffix = 2; taken.has(candidate); suffix++) candidate = `${base}-${suffix}`;
  return candidate;
}

export function articlePath(slug: string): string {
  return `/blog/${encodeURIComponent(slug)}`;
}
