import type { Config } from '@netlify/functions';
import { deleteResource } from '#modules/resources/contract.ts';
import { removeResource } from '#modules/resources/server/removal.ts';
import { serve } from '#server/pipeline.ts';

export default serve(deleteResource, removeResource);

export const config: Config = { method: 'DELETE', path: '/api/admin/resources/:id' };
