import { readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { readRules } from './rules.ts';

/** Serves a built site as Netlify does: a file first, then a rule, then the 404 page. */
export function servePages(siteFolder: string): RequestListener {
  const files = sirv(siteFolder, { etag: true, gzip: true, brotli: true, extensions: ['html'] });
  const rules = readRules(siteFolder);
  const notFoundPage = readFileSync(join(siteFolder, '404.html'));

  return (request, response) => {
    const pathname = request.url?.split('?')[0] ?? '/';
    response.setHeader('Cache-Control', 'public, max-age=0, must-revalidate');
    for (const [name, value] of Object.entries(rules.headersFor(pathname)))
      response.setHeader(name, value);

    const notFound = (): void => {
      response
        .writeHead(404, { 'Content-Type': 'text/html; charset=utf-8', 'Cache-Control': 'no-store' })
        .end(notFoundPage);
    };
    files(request, response, () => {
      const rule = rules.redirectFor(pathname);
      if (!rule) notFound();
      else if (rule.status === 200)
        files(Object.assign(request, { url: rule.to }), response, notFound);
      else response.writeHead(rule.status, { Location: rule.to }).end();
    });
  };
}
