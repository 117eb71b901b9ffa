import type { Config } from '@netlify/functions';
import { uploadInOneCall } from '#modules/resources/contract.ts';
import { receiveFile } from '#modules/resources/server/upload-finish.ts';
import { serve } from '#server/pipeline.ts';

export default serve(uploadInOneCall, receiveFile);

export const config: Config = { method: 'POST', path: '/api/admin/upload' };
