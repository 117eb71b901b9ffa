// SEAM
import type { Call } from '#server/call.ts';

/** Starts reading a stored document's text. Call it once the resource is committed. It never throws. */
export function requestExtraction(
  _resourceId: number,
  _call?: Pick<Call, 'origin'>,
): Promise<void> {
  return Promise.resolve();
}
