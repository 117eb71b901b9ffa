import type { Config } from '@netlify/functions';
import { deleteVideo } from '#modules/resources/contract.ts';
import { removeVideo } from '#modules/resources/server/removal.ts';
import { serve } from '#server/pipeline.ts';

export default serve(deleteVideo, removeVideo);

export const config: Config = { method: 'DELETE', path: '/api/admin/videos/:id' };
