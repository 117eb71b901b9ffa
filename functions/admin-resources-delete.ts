import type { Config } from '@netlify/functions';
import { deleteResources } from '#modules/resources/contract.ts';
import { removeResources } from '#modules/resources/server/removal.ts';
import { serve } from '#server/pipeline.ts';

export default serve(deleteResources, removeResources);

export const config: Config = { method: 'POST', path: '/api/admin/resources/delete' };
