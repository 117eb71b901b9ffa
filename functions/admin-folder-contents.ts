import type { Config } from '@netlify/functions';
import { getFolderContents } from '#modules/courses/contract.ts';
import { countContents } from '#modules/courses/server/deletion.ts';
import { serve } from '#server/pipeline.ts';

export default serve(getFolderContents, countContents);

export const config: Config = { method: 'GET', path: '/api/admin/folders/:id/contents' };
