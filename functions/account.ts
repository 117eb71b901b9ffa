import type { Config } from '@netlify/functions';
import { getOwnAccount } from '#modules/auth/contract.ts';
import { readAccount } from '#modules/auth/server/account.ts';
import { serve } from '#server/pipeline.ts';

export default serve(getOwnAccount, readAccount);

export const config: Config = { method: 'GET', path: '/api/student/:studentId/account' };
