import { beAdmin, checkScreen, expect, test } from '#tests/support/browser.ts';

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
  await checkScreen(page, 'admin-tabs');
});
