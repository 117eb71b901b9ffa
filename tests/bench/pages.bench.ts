// The public pages under Lighthouse's mobile profile, the middle of three runs each. Only its
// command line can turn error reporting on, so nothing is sent from here.
import { chromium } from '@playwright/test';
import lighthouse from 'lighthouse';
import { findChromium } from '#cli/chromium.ts';
import { freePort } from '#local/listen.ts';
import { LIGHT_PAGES, weigh } from '#tests/support/page-weight.ts';
import { withProduct } from './harness.ts';

const kilobytes = (bytes = NaN) => Number((bytes / 1000).toFixed(1));

await withProduct(async (origin) => {
  const port = await freePort();
  await using browser = await chromium.launch({
    executablePath: findChromium(),
    args: [`--remote-debugging-port=${port}`, '--disable-gpu'],
  });

  async function audit(path: string) {
    const run = await lighthouse(origin + path, {
      port,
      disableFullPageScreenshot: true,
      onlyCategories: ['performance', 'accessibility', 'best-practices', 'seo'],
    });
    if (!run || run.lhr.runtimeError) throw new Error(`Lighthouse could not load ${path}.`);
    return run.lhr;
  }

  const rows: Record<string, object> = {};
  for (const path of LIGHT_PAGES) {
    const runs = [await audit(path), await audit(path), await audit(path)];
    runs.sort((a, b) => a.categories.performance!.score! - b.categories.performance!.score!);
    const { audits, categories } = runs[1]!;
    await using page = await browser.newPage();
    rows[path] = {
      ...Object.fromEntries(
        Object.values(categories).map(({ id, score }) => [id, Math.round((score ?? NaN) * 100)]),
      ),
      'layout shift': audits['cumulative-layout-shift']?.numericValue,
      'LCP ms': Math.round(audits['largest-contentful-paint']?.numericValue ?? NaN),
      'blocking ms': Math.round(audits['total-blocking-time']?.numericValue ?? NaN),
      'total kB': kilobytes(audits['total-byte-weight']?.numericValue),
      'JS kB': kilobytes((await weigh(page, origin + path)).javascript),
    };
  }
  console.table(rows);
});
