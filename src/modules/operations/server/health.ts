import { HeadBucketCommand } from '@aws-sdk/client-s3';
import { sql } from 'drizzle-orm';
import { db } from '#server/database.ts';
import { unavailable } from '#server/errors.ts';
import type { Handler } from '#server/pipeline.ts';
import { withBucket } from '#server/storage/client.ts';
import type { getHealth } from '../contract.ts';

async function checkBucket(): Promise<void> {
  try {
    await withBucket((s3, Bucket) => s3.send(new HeadBucketCommand({ Bucket })));
  } catch (error) {
    throw unavailable('file store', error);
  }
}

export const checkHealth: Handler<typeof getHealth> = async () => {
  await Promise.all([db().execute(sql`select 1`), checkBucket()]);
  return { status: 'ok' };
};
