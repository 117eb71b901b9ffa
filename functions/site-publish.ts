import type { Config } from '@netlify/functions';
import { publishSite } from '#modules/site/contract.ts';
import { startPublishing } from '#modules/site/server/publishing.ts';
import { serve } from '#server/pipeline.ts';

export default serve(publishSite, startPublishing);

export const config: Config = { method: 'POST', path: '/api/admin/site/publish' };
