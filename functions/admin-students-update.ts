import type { Config } from '@netlify/functions';
import { updateStudentAccount } from '#modules/students/contract.ts';
import { editAccount } from '#modules/students/server/account-editing.ts';
import { serve } from '#server/pipeline.ts';

export default serve(updateStudentAccount, editAccount);

export const config: Config = { method: 'PATCH', path: '/api/admin/student-accounts/:id' };
