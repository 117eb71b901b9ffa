import type { Config } from '@netlify/functions';
import { deleteFolder } from '#modules/courses/contract.ts';
import { removeFolder } from '#modules/courses/server/deletion.ts';
import { serve } from '#server/pipeline.ts';

export default serve(deleteFolder, removeFolder);

export const config: Config = { method: 'DELETE', path: '/api/admin/folders/:id' };
