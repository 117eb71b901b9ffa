import { randomUUID } from 'node:crypto';
import { and, eq, notInArray, sql, type SQL } from 'drizzle-orm';
import { listings, resources } from '#db/schema/resources.ts';
import { onlyRow, type Database } from '#server/database.ts';
import { found } from '#server/errors.ts';
import type { ListingRow, ResourceRow } from './present.ts';

/** A name that is unique, safe in an address, and still hints at the file. */
export function makeFilename(title: string, extension?: string): string {
  const words = title.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  const unique = randomUUID().replaceAll('-', '').slice(0, 12);
  const stem = [words.join('-').slice(0, 60), unique].filter(Boolean).join('-');
  return extension ? `${stem}.${extension}` : stem;
}

export function endOfCourse(folderId: string): SQL {
  return sql`(select coalesce(max(order_index) + 1, 0) from ${listings} where folder_id = ${folderId})`;
}

/** Lists the resource in exactly these courses, at the end of each that is new to it. */
export async function listIn(tx: Database, resourceId: number, folderIds: string[]): Promise<void> {
  await tx
    .insert(listings)
    .values(
      folderIds.map((folderId) => ({ resourceId, folderId, orderIndex: endOfCourse(folderId) })),
    )
    .onConflictDoNothing();
  await tx
    .delete(listings)
    .where(and(eq(listings.resourceId, resourceId), notInArray(listings.folderId, folderIds)));
}

export async function addResource(
  tx: Database,
  { categories, ...values }: typeof resources.$inferInsert & { categories: string[] },
): Promise<number> {
  const { id } = onlyRow(await tx.insert(resources).values(values).returning({ id: resources.id }));
  await listIn(tx, id, categories);
  return id;
}

/** Whoever changes a resource or its listings holds the resource's row until they commit. */
export async function lockListing(
  tx: Database,
  listingId: number,
): Promise<{ resources: ResourceRow; listings: ListingRow }> {
  const rows = await tx
    .select()
    .from(listings)
    .innerJoin(resources, eq(resources.id, listings.resourceId))
    .where(eq(listings.id, listingId))
    .for('no key update', { of: resources });
  return found(rows, 'That resource');
}
