import type { Config } from '@netlify/functions';
import { replaceResourceFile } from '#modules/resources/contract.ts';
import { replaceFile } from '#modules/resources/server/upload-finish.ts';
import { serve } from '#server/pipeline.ts';

export default serve(replaceResourceFile, replaceFile);

export const config: Config = { method: 'POST', path: '/api/admin/resources/:id/file' };
