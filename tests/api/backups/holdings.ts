import { createHash } from 'node:crypto';
import { GetObjectCommand } from '@aws-sdk/client-s3';
import { sql } from 'drizzle-orm';
import { tablesInOrder } from '#modules/backups/server/tables.ts';
import { db } from '#server/database.ts';
import { withBucket } from '#server/storage/client.ts';
import { listObjects } from '#server/storage/objects.ts';

/** Every row, in Postgres's own text form, and every object's type and hash. */
export async function holdings() {
  const held: Record<string, unknown> = {};
  for (const table of await tablesInOrder(db())) {
    // Taking a backup adds a row here.
    if (table === 'backup_runs') continue;
    const { rows } = await db().execute<{ row: string }>(
      sql`select held::text as row from ${sql.identifier(table)} held`,
    );
    held[table] = rows.map(({ row }) => row).sort();
  }
  for (const { key } of await listObjects('')) {
    const { Body, ContentType } = await withBucket((s3, Bucket) =>
      s3.send(new GetObjectCommand({ Bucket, Key: key })),
    );
    held[key] = [
      ContentType,
      createHash('sha256')
        .update(await Body!.transformToByteArray())
        .digest('hex'),
    ];
  }
  return held;
}
