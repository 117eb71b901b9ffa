import type { Config } from '@netlify/functions';
import { swapDevice } from '#modules/auth/contract.ts';
import { moveToThisDevice } from '#modules/auth/server/device-places.ts';
import { serve } from '#server/pipeline.ts';

export default serve(swapDevice, moveToThisDevice);

export const config: Config = {
  method: 'POST',
  path: '/api/student/:studentId/device-swaps/:folderId',
};
