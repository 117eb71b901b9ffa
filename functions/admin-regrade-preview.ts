import type { Config } from '@netlify/functions';
import { previewRegrade } from '#modules/exams/contract.ts';
import { preview } from '#modules/exams/server/regrade.ts';
import { serve } from '#server/pipeline.ts';

export default serve(previewRegrade, preview);

export const config: Config = { method: 'GET', path: '/api/admin/regrades/:questionId' };
