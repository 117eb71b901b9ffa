import type { Config } from '@netlify/functions';
import { deleteStudentAccount } from '#modules/students/contract.ts';
import { deleteAccount } from '#modules/students/server/delete-account.ts';
import { serve } from '#server/pipeline.ts';

export default serve(deleteStudentAccount, deleteAccount);

export const config: Config = { method: 'DELETE', path: '/api/admin/student-accounts/:id' };
