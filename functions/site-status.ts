import type { Config } from '@netlify/functions';
import { getSiteStatus } from '#modules/site/contract.ts';
import { readSiteStatus } from '#modules/site/server/publishing.ts';
import { serve } from '#server/pipeline.ts';

export default serve(getSiteStatus, readSiteStatus);

export const config: Config = { method: 'GET', path: '/api/admin/site/status' };
