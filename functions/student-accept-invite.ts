import type { Config } from '@netlify/functions';
import { acceptInvitation } from '#modules/students/contract.ts';
import { redeemInvitation } from '#modules/students/server/accept-invitation.ts';
import { serve } from '#server/pipeline.ts';

export default serve(acceptInvitation, redeemInvitation);

export const config: Config = { method: 'POST', path: '/api/student/accept-invite' };
