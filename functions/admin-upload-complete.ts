import type { Config } from '@netlify/functions';
import { completeUpload } from '#modules/resources/contract.ts';
import { listUpload } from '#modules/resources/server/upload-finish.ts';
import { serve } from '#server/pipeline.ts';

export default serve(completeUpload, listUpload);

export const config: Config = { method: 'POST', path: '/api/admin/uploads/:uploadId/complete' };
