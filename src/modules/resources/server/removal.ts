import { and, eq, inArray, notExists, sql, type SQL } from 'drizzle-orm';
import { listings, resources } from '#db/schema/resources.ts';
import { forgetCopiesOf } from '#modules/viewing/server/stamping/expiry.ts';
import { db, transaction, type Database } from '#server/database.ts';
import { notFound } from '#server/errors.ts';
import type { Handler } from '#server/pipeline.ts';
import { discardFiles, emptyDiscarded } from '#server/storage/discard.ts';
import type { deleteResource, deleteResources, deleteVideo } from '../contract.ts';
import { findManaged } from './read-resources.ts';

/** Deletes listings, and each resource that is then listed nowhere. Follow it with `emptyDiscarded`. */
export async function unlist(tx: Database, which: SQL): Promise<number> {
  // Otherwise two deletions could each leave the file to the other's listing.
  const locked = await tx
    .select({ id: resources.id })
    .from(resources)
    .where(
      inArray(resources.id, tx.select({ id: listings.resourceId }).from(listings).where(which)),
    )
    .orderBy(resources.id)
    .for('update');
  const unlisted = await tx.delete(listings).where(which).returning({ id: listings.id });
  const stillListed = tx
    .select({ id: listings.id })
    .from(listings)
    .where(eq(listings.resourceId, resources.id));
  const removed = await tx
    .delete(resources)
    .where(
      and(
        inArray(
          resources.id,
          locked.map(({ id }) => id),
        ),
        notExists(stillListed),
      ),
    )
    .returning({ objectKey: resources.objectKey });
  await discardFiles(
    tx,
    removed.map(({ objectKey }) => objectKey),
  );
  return unlisted.length;
}

/** Before `unlist`: removes students' watermarked copies of the files that it will remove. */
export async function forgetCopiesBefore(which: SQL): Promise<void> {
  const listedOnlyThere = await db()
    .select({ id: listings.resourceId })
    .from(listings)
    .groupBy(listings.resourceId)
    .having(sql`bool_and(${which})`);
  await forgetCopiesOf(listedOnlyThere.map(({ id }) => id));
}

async function remove(which: SQL): Promise<number> {
  await forgetCopiesBefore(which);
  const deleted = await transaction((tx) => unlist(tx, which));
  await emptyDiscarded();
  return deleted;
}

export const removeResource: Handler<typeof deleteResource> = async ({ params }) => {
  if ((await remove(eq(listings.id, params.id))) === 0) throw notFound('That resource');
  return { success: true };
};

export const removeResources: Handler<typeof deleteResources> = async ({ body }) => ({
  deleted: await remove(inArray(listings.id, body.ids)),
});

export const removeVideo: Handler<typeof deleteVideo> = async ({ params }) => {
  const { id } = await findManaged(
    db(),
    and(eq(listings.id, params.id), eq(resources.fileType, 'video')),
  );
  await remove(eq(listings.id, id));
  return { success: true };
};
