import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'smol-toml';
import * as z from 'zod';
import { inProject } from '../project.ts';

const redirectSchema = z.object({
  from: z.string(),
  to: z.string(),
  status: z.coerce.number().default(301),
});

const configSchema = z.object({
  headers: z.array(z.object({ for: z.string(), values: z.record(z.string(), z.string()) })),
  redirects: z.array(redirectSchema),
});

type Redirect = z.output<typeof redirectSchema>;

export interface Rules {
  headersFor: (pathname: string) => Record<string, string>;
  redirectFor: (pathname: string) => Redirect | undefined;
}

function readRedirectsFile(siteFolder: string): Redirect[] {
  const file = join(siteFolder, '_redirects');
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
  return lines
    .filter((line) => line.startsWith('/'))
    .map((line) => line.split(/\s+/))
    .map(([from, to, status]) => redirectSchema.parse({ from, to, status }));
}

/** The header and redirect rules that Netlify would apply to this built site. */
export function readRules(siteFolder: string): Rules {
  const config = configSchema.parse(parse(readFileSync(inProject('netlify.toml'), 'utf8')));
  const headers = config.headers.map((rule) => ({
    ...rule,
    pattern: new URLPattern({ pathname: rule.for }),
  }));
  const redirects = [...readRedirectsFile(siteFolder), ...config.redirects].map((rule) => ({
    ...rule,
    pattern: new URLPattern({ pathname: rule.from }),
  }));
  return {
    headersFor: (pathname) =>
      Object.fromEntries(
        headers
          .filter(({ pattern }) => pattern.test({ pathname }))
          .flatMap(({ values }) => Object.entries(values)),
      ),
    redirectFor: (pathname) =>
      redirects.find(({ pattern }) => pattern.test({ pathname: pathname.replace(/(.)\/$/, '$1') })),
  };
}
