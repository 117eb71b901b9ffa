import type { Config } from '@netlify/functions';
import { runRecalibration } from '#modules/practice/contract.ts';
import { startJob } from '#server/jobs.ts';

export default (): Promise<void> => startJob(runRecalibration, {});

export const config: Config = { schedule: '15 1 * * *' };
