import type { APIRoute } from 'astro';

// Student and admin pages are not listed: a crawler has to fetch one to see its noindex.
export const GET: APIRoute = ({ url }) =>
  new Response(`User-agent: *\nDisallow: /api/\n\nSitemap: ${url.origin}/sitemap.xml\n`);
