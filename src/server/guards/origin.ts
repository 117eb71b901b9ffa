import type { Call } from '../call.ts';
import { forbidden } from '../errors.ts';
import { settings } from '../settings.ts';

/** Browsers always name the origin of a write. Scripts name none, and hold no one else's cookies. */
export function refuseCrossSiteWrite(call: Call): void {
  const origin = call.request.headers.get('origin');
  if (call.request.method === 'GET' || origin === null) return;
  if (origin !== call.origin && origin !== settings().PUBLIC_URL) {
    throw forbidden('This request came from another site.');
  }
}
