import { isIP, isIPv6 } from 'node:net';
import { resolve } from 'node:path';
import * as z from 'zod';
import {
  parseEnvironment,
  refuseWeakSecrets,
  settingsSchema,
  SetupError,
} from '#server/settings.ts';
import { LOOPBACK } from './listen.ts';

const portError = 'must be a whole number from 1 to 65535';

const optionsSchema = settingsSchema.partial().extend({
  PORT: z.coerce
    .number(portError)
    .int(portError)
    .min(1, portError)
    .max(65535, portError)
    .default(4321),
  HOST: z.string().default(LOOPBACK),
  DATA_DIR: z.string().default('.data'),
  TRUSTED_PROXY: z
    .string()
    .transform((list) => list.split(',').map((address) => address.trim()))
    .refine((addresses) => addresses.every(isIP), 'must be IP addresses, separated by commas')
    .default([]),
});

export interface Options {
  port: number;
  host: string;
  dataDir: string;
  publicUrl: string;
  trustedProxies: string[];
}

function requireTogether(names: string[], reason: string): void {
  const missing = names.filter((name) => !process.env[name]);
  if (missing.length > 0) throw new SetupError(`${missing.join(', ')} must be set ${reason}.`);
}

/** Checks every setting before anything is started or written. */
export function readOptions(): Options {
  const given = parseEnvironment(optionsSchema, process.env);
  const bucketSettings = ['S3_BUCKET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'];
  if (given.APP_ENV === 'production') {
    requireTogether(
      ['APP_SECRET', 'DATABASE_URL', ...bucketSettings, 'PUBLIC_URL'],
      'in production',
    );
    refuseWeakSecrets(given);
  }
  if (['S3_ENDPOINT', ...bucketSettings].some((name) => process.env[name])) {
    requireTogether(bucketSettings, 'with the other S3 settings');
  }
  const { PORT: port, HOST: host } = given;
  const reachable = ['0.0.0.0', '::'].includes(host) ? LOOPBACK : host;
  const publicUrl =
    given.PUBLIC_URL ?? `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}`;
  return {
    port,
    host,
    dataDir: resolve(given.DATA_DIR),
    publicUrl,
    trustedProxies: given.TRUSTED_PROXY,
  };
}
