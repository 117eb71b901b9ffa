import { expect, test } from 'vitest';
import { shuffled, shuffledOptions } from './shuffle.ts';

test('each way that chance can fall gives a different order', () => {
  const orders = [0, 0.4, 0.8].flatMap((first) =>
    [0, 0.5].map((second) => {
      const draws = [first, second];
      return shuffled(['a', 'b', 'c'], () => draws.shift() ?? 0).join('');
    }),
  );
  expect(orders).toEqual(['abc', 'acb', 'bac', 'bca', 'cab', 'cba']);
});

test('an option that refers to the others keeps its place', () => {
  const options = ['AES', 'RSA', 'DES', 'None of the above'].map((text) => ({ text }));
  expect(shuffledOptions(options, () => 0.99).map(({ text }) => text)).toEqual([
    'DES',
    'RSA',
    'AES',
    'None of the above',
  ]);
});
