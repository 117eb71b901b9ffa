import { beAdmin, checkScreen, expect, notice, test } from '#tests/support/browser.ts';
import { Caller } from '#tests/support/caller.ts';
import { createStudent, STUDENT_PASSWORD } from '#tests/support/people.ts';

test('the System and Usage tabs show live figures', async ({ page }) => {
  const { username } = await createStudent(['cissp']);
  for (const password of [...Array<string>(4).fill(STUDENT_PASSWORD), 'wrong']) {
    await new Caller().call('POST /api/student-login', { body: { username, password } });
  }
  await beAdmin(page);
  await page.goto('/admin#system');
  await expect(page.getByText('Database Online')).toBeVisible();
  await expect(page.getByText(/^From [1-9]\d* sampled call/)).toBeVisible();
  await expect(page.getByText('No backup has been made yet')).toBeVisible();
  await expect(page.getByText(/^\d+ Active$/)).toBeVisible();
  await page.getByRole('button', { name: 'Resolve', exact: true }).first().click();
  await expect(notice(page)).toContainText('Event Resolved');
  await page.getByLabel('Search actions').fill('resolve security');
  await expect(page.getByRole('cell', { name: 'Resolve a security event' }).first()).toBeVisible();
  await checkScreen(page, 'system');

  await page.getByRole('tab', { name: 'Usage' }).click();
  await expect(page.getByRole('table', { name: /many browsers/ })).toContainText(username);
  await page.getByLabel('Search logins').fill(username);
  await expect(
    page.getByRole('table', { name: 'Logins', exact: true }).getByRole('row'),
  ).toHaveCount(5);
  await checkScreen(page, 'usage');
});

test('a figure that cannot be read says so, with its reference, and can be retried', async ({
  page,
  allowErrors,
}) => {
  allowErrors(/status of 503/);
  await beAdmin(page);
  const away = {
    status: 503,
    headers: { 'X-Request-Id': 'ref-42' },
    json: { message: 'The database is not answering.' },
  };
  await page.route('**/api/admin/system/stats', (route) => route.fulfill(away), { times: 1 });
  await page.goto('/admin#system');
  const failure = page.getByRole('alert').filter({ hasText: 'The counts could not be read' });
  await expect(failure).toContainText('Reference ref-42');
  await failure.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByText('Total Students')).toBeVisible();
});
