// Netlify's `_redirects` file. Astro ignores a page whose own name starts with an underscore.
import type { APIRoute, GetStaticPaths } from 'astro';
import { readBlog } from '#modules/blog/server/articles.ts';

export const getStaticPaths: GetStaticPaths = () => [{ params: { redirects: '_redirects' } }];

export const GET: APIRoute = async () => {
  const { redirects } = await readBlog();
  return new Response(
    [
      '# Former addresses of articles',
      ...redirects.map(({ from, to }) => `${from} ${to} 301`),
      '',
    ].join('\n'),
  );
};
