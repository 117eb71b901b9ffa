import { beStudent, checkScreen, expect, notice, test } from '#tests/support/browser.ts';
import { createCourse, createStudent, signInAdmin } from '#tests/support/people.ts';
import { makePdf, uploadResource } from '#tests/support/resources.ts';

test('a visitor sees a locked title; a student opens the PDF at the page found, and bookmarks it', async ({
  page,
  allowErrors,
}) => {
  allowErrors(/status of 503/, /ResourceViewer/);
  const { folderId } = await createCourse();
  const admin = await signInAdmin();
  const bytes = await makePdf([
    'Contents',
    'Cabling',
    'A supplicant proves itself with 802.1X before the port opens.',
  ]);
  await uploadResource(admin, {
    filename: 'ports.pdf',
    name: 'Switchport Handbook',
    bytes,
    categories: [folderId],
  });
  await expect
    .poll(() => admin.ok('GET /api/search', { query: { q: 'supplicant', category: folderId } }))
    .toHaveLength(1);

  await page.goto('/resources');
  await page.getByLabel('Course', { exact: true }).selectOption(folderId);
  await page.getByLabel('Search for').fill('sw');
  await page.keyboard.press('Enter');
  await expect(notice(page)).toContainText('Search Query Too Short');
  await page.route('**/api/search?*', (route) => route.fulfill({ status: 503, json: {} }), {
    times: 2,
  });
  await page.getByLabel('Search for').fill('swichport');
  await expect(page.getByText('Unable to search resources. Please try again.')).toBeVisible();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Switchport Handbook' })).toContainText(
    'Locked',
  );
  await page.getByLabel('Search for').fill('supplicant');
  await expect(page.getByText('Nothing was found')).toBeVisible();

  await beStudent(page, await createStudent([folderId]));
  await page.goto(`/folder/${folderId}`);
  await page.getByRole('button', { name: 'Search Resources' }).click();
  const search = page.getByRole('dialog', { name: 'Search Resources' });
  await expect(search.getByText('No bookmarks yet')).toBeVisible();
  await page.keyboard.type('802.1x suppl');
  await expect(search.locator('mark')).toHaveText(['supplicant', '802.1X']);
  await search.getByRole('button', { name: 'Bookmark' }).click();
  await checkScreen(page, 'search');

  await search.getByRole('button', { name: /^Page 3/ }).click();
  const viewer = page.getByRole('dialog', { name: 'Switchport Handbook' });
  await expect(viewer.getByText('A supplicant proves')).toBeInViewport();
  await page.keyboard.press('Escape');
  await search.getByRole('searchbox').clear();
  await expect(search.getByRole('heading', { name: 'Bookmarks' })).toBeVisible();
  await expect(search.getByRole('button', { name: 'Switchport Handbook' })).toBeVisible();

  await page.route(/ResourceViewer.*\.js/, (route) => route.abort());
  await page.reload();
  await page.getByRole('button', { name: 'Search Resources' }).click();
  await search.getByRole('button', { name: 'Switchport Handbook' }).click();
  await expect(search.getByRole('alert')).toContainText('could not be shown');
  await expect(search.getByRole('searchbox')).toBeVisible();
});
