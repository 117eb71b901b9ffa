import { basename } from 'node:path';
import type { APIRoute, GetStaticPaths } from 'astro';
import { hasOwnCard, previewImageOf } from '#modules/blog/metadata.ts';
import { readBlog } from '#modules/blog/server/articles.ts';
import { imageCopies } from '#modules/blog/server/image-copies.ts';
import { drawCard } from '#modules/site/server/draw-card.tsx';

export const getStaticPaths: GetStaticPaths = async () => {
  const { articles } = await readBlog();
  const files: { path: string; bytes: Uint8Array }[] = await imageCopies(articles);
  for (const article of articles.filter(hasOwnCard)) {
    files.push({ path: previewImageOf(article), bytes: await drawCard(article.title) });
  }
  return files.map(({ path, bytes }) => ({ params: { file: basename(path) }, props: { bytes } }));
};

export const GET: APIRoute<{ bytes: Buffer<ArrayBuffer> }> = ({ props }) =>
  new Response(props.bytes);
