import { beAdmin, checkScreen, expect, PHONE, test } from '#tests/support/browser.ts';

test('the admin tabs work by keyboard, and the choice survives a reload', async ({ page }) => {
  await beAdmin(page);
  await page.goto('/admin');
  const tab = (name: string) => page.getByRole('tab', { name, exact: true });
  await expect(tab('Resources')).toHaveAttribute('aria-selected', 'true');

  await tab('Resources').press('ArrowRight');
  await expect(tab('Folders')).toBeFocused();
  await page.keyboard.press('Enter');
  await page.reload();
  await expect(tab('Folders')).toHaveAttribute('aria-selected', 'true');
  await page.setViewportSize(PHONE);
  for (const each of await page.getByRole('tab').all()) await expect(each).toBeInViewport();
  await checkScreen(page, 'admin-tabs');
});
