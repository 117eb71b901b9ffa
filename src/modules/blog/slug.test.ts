import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { slugify } from './slug.ts';

test.for([
  ['  Hello,  World! ', 'hello-world'],
  ['C# & .NET/../x', 'c-net-x'],
  ['دَلِيـــل CISSP ٢٠٢٦؟', 'دليل-cissp-٢٠٢٦'],
  ['Sécurité', 'sécurité'],
  ['🔒️', ''],
] as const)('%s becomes %s', ([title, slug]) => {
  expect(slugify(title)).toBe(slug);
});

test('any text gives a slug that is a safe file name and is left alone when saved again', async () => {
  const text = fc.string({ unit: 'grapheme', maxLength: 200, size: 'max' });
  await fc.assert(
    fc.property(text, (title) => {
      const slug = slugify(title);
      expect(slug).toMatch(/^([\p{L}\p{N}\p{M}]+(-[\p{L}\p{N}\p{M}]+)*)?$/u);
      expect(Buffer.byteLength(slug)).toBeLessThanOrEqual(160);
      expect(slugify(slug)).toBe(slug);
    }),
    { seed: 1, numRuns: 300 },
  );
});
