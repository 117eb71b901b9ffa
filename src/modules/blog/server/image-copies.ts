// For the build only: sharp is native code, which no function's bundle may hold.
import sharp, { type Sharp } from 'sharp';
import { CARD } from '#modules/site/card.ts';
import { readObject } from '#server/storage/objects.ts';
import { imageNameOf, imageNamesIn, imagePath, WIDTHS, type Copy } from '../images.ts';
import type { ImageSource } from '../markdown.ts';
import type { Article } from '../schemas.ts';
import { imageKey } from './images.ts';

export interface ImageCopy {
  path: string;
  bytes: Buffer<ArrayBuffer>;
  width: number;
  height: number;
}

function convert(original: Uint8Array, copy: Copy): Sharp {
  const image = sharp(original, { animated: copy !== 'card' }).autoOrient();
  return copy === 'card'
    ? image.resize(CARD.width, CARD.height).flatten({ background: 'white' }).jpeg()
    : image.resize({ width: WIDTHS[copy], withoutEnlargement: true }).webp();
}

async function makeCopy(name: string, copy: Copy, { title }: Article): Promise<ImageCopy> {
  try {
    const original = await readObject(imageKey(name));
    if (!original) throw new Error('it is not in the bucket');
    const { data, info } = await convert(original, copy).toBuffer({ resolveWithObject: true });
    const height = info.pageHeight ?? info.height;
    return { path: imagePath(name, copy), bytes: Buffer.from(data), width: info.width, height };
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`The image ${imagePath(name)} in "${title}" could not be read: ${reason}`, {
      cause,
    });
  }
}

const made = new Map<string, Promise<ImageCopy>>();

function copyOf(name: string, copy: Copy, article: Article): Promise<ImageCopy> {
  const path = imagePath(name, copy);
  const making = made.get(path) ?? makeCopy(name, copy, article);
  made.set(path, making);
  return making;
}

/** Every image file that the site needs for these articles. */
export async function imageCopies(articles: Article[]): Promise<ImageCopy[]> {
  const copies = new Set<ImageCopy>();
  for (const article of articles) {
    for (const name of imageNamesIn(article.content)) {
      copies.add(await copyOf(name, 'full', article));
      copies.add(await copyOf(name, 'small', article));
    }
    const card = imageNameOf(article.ogImage ?? '');
    if (card) copies.add(await copyOf(card, 'card', article));
  }
  return [...copies];
}

/** Each image's attributes, with its size, so that the text does not move when it loads. */
export async function imageSources(article: Article): Promise<ImageSource> {
  const sources = new Map<string, Record<string, string>>();
  for (const name of imageNamesIn(article.content)) {
    const { path, width, height } = await copyOf(name, 'full', article);
    const choice = {
      srcset: `${imagePath(name, 'small')} ${WIDTHS.small}w, ${path} ${width}w`,
      sizes: '(min-width: 44rem) 40rem, 100vw',
    };
    const size = { width: String(width), height: String(height) };
    sources.set(name, { src: path, ...size, ...(width > WIDTHS.small ? choice : {}) });
  }
  return (name) => sources.get(name) ?? { src: imagePath(name) };
}
