import type { Page } from '@playwright/test';
import { STUDENT_PASSWORD } from './people.ts';

export async function logInByForm(page: Page, username: string, password = STUDENT_PASSWORD) {
  await page.getByLabel('Username').fill(username);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Access Dashboard' }).click();
}
