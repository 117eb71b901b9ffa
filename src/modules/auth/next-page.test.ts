import { expect, test } from 'vitest';
import { nextPage } from './next-page.ts';

const SITE = 'https://trainer.example';

test('a page on this site is kept whole', () => {
  expect(nextPage('/folder/cissp?q=a%20b#mock-test', SITE)).toBe(
    `${SITE}/folder/cissp?q=a%20b#mock-test`,
  );
});

test.each([
  null,
  '',
  'https://other.example/',
  '//other.example',
  '/\\other.example',
  '/\t/other.example',
  '//',
  'javascript:alert(1)',
  '/student?next=/student',
  '/api/download/x',
])('%j is not followed', (next) => {
  expect(nextPage(next, SITE)).toBeUndefined();
});

test('a path that collapses to two slashes stays on this site', () => {
  expect(new URL(nextPage('/.//other.example', SITE) ?? '', SITE).origin).toBe(SITE);
});
