import type { AstroGlobal } from 'astro';
import { bucketSource } from '#server/storage/origin.ts';

/** Widens a page's Content-Security-Policy to the bucket and the video hosts, as the viewers need. */
export function admitViewers({ csp }: Pick<AstroGlobal, 'csp'>): void {
  const bucket = bucketSource();
  for (const directive of [
    `connect-src 'self' ${bucket}`,
    `img-src 'self' data: blob: https: ${bucket}`,
    `media-src 'self' blob: https: ${bucket}`,
    'frame-src https://www.youtube-nocookie.com https://player.vimeo.com',
    "worker-src 'self'",
  ] as const) {
    csp?.insertDirective(directive);
  }
  csp?.insertStyleResource("'self'");
  csp?.insertStyleResource("'unsafe-inline'");
}
