import { expect, onTestFinished, test, vi } from 'vitest';
import { log } from './log.ts';

test('a value with line breaks cannot forge a second event', () => {
  const warn = vi.spyOn(console, 'warn').mockReturnValue();
  onTestFinished(() => warn.mockRestore());
  const route = 'x"}\r\n{"event":"admin_login"}';
  log('warn', 'request_refused', { route, error: new Error(route) });

  const line = String(warn.mock.lastCall?.[0]);
  expect(line).not.toMatch(/[\r\n]/);
  expect(JSON.parse(line)).toMatchObject({ event: 'request_refused', route });
});
