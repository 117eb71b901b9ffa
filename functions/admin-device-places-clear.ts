import type { Config } from '@netlify/functions';
import { clearDevicePlaces } from '#modules/auth/contract.ts';
import { freePlaces } from '#modules/auth/server/device-places.ts';
import { serve } from '#server/pipeline.ts';

export default serve(clearDevicePlaces, freePlaces);

export const config: Config = { method: 'DELETE', path: '/api/admin/password-usage/:folderId' };
