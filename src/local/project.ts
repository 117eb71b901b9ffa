import { join } from 'node:path';

export function inProject(...parts: string[]): string {
  return join(import.meta.dirname, '..', '..', ...parts);
}
