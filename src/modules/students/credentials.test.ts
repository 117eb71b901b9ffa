import { expect, test } from 'vitest';
import { generatePassword, generateUsername } from './credentials.ts';

test('generated passwords have 12 characters of every kind, and differ', () => {
  const passwords = new Set(Array.from({ length: 200 }, generatePassword));
  expect(passwords.size).toBe(200);
  for (const password of passwords)
    expect(password).toMatch(/^(?=.*[a-z])(?=.*[A-Z])(?=.*\d)(?=.*\W).{12}$/);
});

test('a generated username is words and a number under 1000', () => {
  expect(generateUsername()).toMatch(/^[a-z]+\d{1,3}$/);
});
