import type { Config } from '@netlify/functions';
import { updateFolder } from '#modules/courses/contract.ts';
import { changeFolder } from '#modules/courses/server/editing.ts';
import { serve } from '#server/pipeline.ts';

export default serve(updateFolder, changeFolder);

export const config: Config = { method: 'PUT', path: '/api/admin/folders/:id' };
