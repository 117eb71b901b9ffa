import { expect, test } from 'vitest';
import { codeSpans } from './code-spans.ts';

test.each(['<b>x</b>', 'a && b', '&lt;', '**2** _x_ # 1', 'one ` tick', 'a `b\nc` d'])(
  '%j is left as typed',
  (text) => {
    expect(codeSpans(text)).toEqual([{ kind: 'plain', text }]);
  },
);

test('backticks and fences mark code', () => {
  expect(codeSpans('Run `id` or `` `id` ``:\n```sh\nif x; then\n  y\n```\nWhy?')).toEqual([
    { kind: 'plain', text: 'Run ' },
    { kind: 'inline', text: 'id' },
    { kind: 'plain', text: ' or ' },
    { kind: 'inline', text: '`id`' },
    { kind: 'plain', text: ':' },
    { kind: 'block', text: 'if x; then\n  y' },
    { kind: 'plain', text: 'Why?' },
  ]);
});
