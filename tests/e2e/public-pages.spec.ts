import type { APIRequestContext } from '@playwright/test';
import { profile } from '#content/profile.ts';
import { checkScreen, expect, PHONE, test } from '#tests/support/browser.ts';
import { BUDGET, LIGHT_PAGES, SAMPLE_ARTICLE, weigh } from '#tests/support/page-weight.ts';

async function sitemapAddresses(request: APIRequestContext) {
  const sitemap = await (await request.get('/sitemap.xml')).text();
  return [...sitemap.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, address]) => address!);
}

for (const path of LIGHT_PAGES) {
  test(`${path} keeps to its byte budget`, async ({ page }) => {
    const { transferred, javascript } = await weigh(page, path);
    expect(transferred).toBeLessThanOrEqual(BUDGET.transferred);
    expect(javascript).toBeLessThanOrEqual(BUDGET.javascript);
  });
}

for (const path of [...LIGHT_PAGES, '/blog', '/contact', '/privacy', '/no-such-page']) {
  test(`${path} is accessible from 320 px, and keeps to itself`, async ({
    page,
    context,
    origin,
    allowErrors,
  }) => {
    allowErrors(/status of 404.*no-such-page$/);
    const origins = new Set<string>();
    page.on('request', (request) => origins.add(new URL(request.url()).origin));
    await page.goto(path);
    await checkScreen(page, `site${path.replaceAll('/', '-')}`);

    // The check that ends every test sees the dark theme.
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.setViewportSize({ width: 320, height: 640 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    expect([...origins]).toEqual([origin]);
    expect(await context.cookies()).toEqual([]);
  });
}

test('every page in the sitemap has its own metadata, a policy and links that work', async ({
  request,
  origin,
}) => {
  const addresses = await sitemapAddresses(request);
  expect(addresses).toEqual(expect.arrayContaining(LIGHT_PAGES.map((path) => origin + path)));
  const titles = new Set<string | undefined>();
  const links = new Set<string>();
  for (const address of addresses) {
    const response = await request.get(address);
    const html = await response.text();
    const meta = (name: string) => new RegExp(`="${name}" content="([^"]+)"`).exec(html)?.[1];
    for (const name of [
      'description',
      'keywords',
      'og:title',
      'og:image',
      'twitter:card',
      'twitter:image',
    ]) {
      expect(meta(name), `${name} of ${address}`).toBeTruthy();
    }
    expect(html).toContain(`<link rel="canonical" href="${address}">`);
    expect(html).toContain('"@context":"https://schema.org"');
    expect(meta('robots')).toBeUndefined();
    expect(meta('content-security-policy')).toContain("default-src 'none'");
    expect(response.headers()).toMatchObject({
      'content-security-policy': "base-uri 'none'; object-src 'none'; frame-ancestors 'none'",
      'referrer-policy': 'strict-origin-when-cross-origin',
      'strict-transport-security': 'max-age=31536000; includeSubDomains',
      'x-content-type-options': 'nosniff',
    });
    titles.add(/<title>(.*?)<\/title>/.exec(html)?.[1]);
    links.add(meta('og:image')!);
    for (const [, path] of html.matchAll(/ href="(\/[^"#]*)/g)) links.add(path!);
  }
  expect(titles.size).toBe(addresses.length);
  for (const link of links) expect((await request.get(link)).status(), link).toBe(200);

  expect(await (await request.get('/robots.txt')).text()).toContain(
    `Sitemap: ${origin}/sitemap.xml`,
  );
  for (const path of ['/admin', '/student']) {
    expect(await (await request.get(path)).text()).toContain(
      '<meta name="robots" content="noindex">',
    );
  }
});

test('the phone menu works by keyboard and marks the current section', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto(SAMPLE_ARTICLE);
  const navigation = page.getByRole('navigation', { name: 'Main' });
  const menu = navigation.getByRole('button', { name: 'Menu' });
  await expect(navigation.getByRole('link')).toHaveCount(0);

  await menu.press('Enter');
  await page.keyboard.press('Tab');
  await expect(navigation.getByRole('link', { name: 'About' })).toBeFocused();
  await expect(navigation.locator('[aria-current=page]')).toHaveText('Blog');
  await page.keyboard.press('Escape');
  await expect(menu).toBeFocused();

  await page.goto('/');
  await expect(navigation.locator('[aria-current=page]')).toHaveText('About');
});

test('the certifications dialog holds the page still, and a chosen theme lasts', async ({
  page,
}) => {
  await page.goto('/');
  await page.getByRole('button', { name: 'Switch between light and dark' }).click();
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');

  const card = page.getByRole('button', { name: /View all \d+ certifications/ });
  await card.press('Enter');
  const dialog = page.locator('dialog:modal');
  await expect(dialog.getByRole('listitem')).toHaveCount(profile.certifications.length);
  await expect(page.locator('html')).toHaveCSS('overflow', 'hidden');
  await checkScreen(page, 'site-certifications');
  await dialog.getByRole('button', { name: 'Close' }).click();
  await expect(card).toBeFocused();
});

test('an unknown address gives the 404 page, with links onward', async ({ page, allowErrors }) => {
  allowErrors(/status of 404/);
  expect((await page.goto('/no/such/page'))?.status()).toBe(404);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('404 Page Not Found');
  await expect(page.getByRole('main')).not.toContainText('router');
  await expect(page.getByRole('link', { name: 'Go to the home page' })).toBeVisible();
});
