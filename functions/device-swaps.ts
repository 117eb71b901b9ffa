import type { Config } from '@netlify/functions';
import { getDeviceSwaps } from '#modules/auth/contract.ts';
import { readSwaps } from '#modules/auth/server/device-places.ts';
import { serve } from '#server/pipeline.ts';

export default serve(getDeviceSwaps, readSwaps);

export const config: Config = {
  method: 'GET',
  path: '/api/student/:studentId/device-swaps/:folderId',
};
