import type { listings, resources } from '#db/schema/resources.ts';

export type ResourceRow = typeof resources.$inferSelect;
export type ListingRow = typeof listings.$inferSelect;

export type ListedResource = ResourceRow & ListingRow & { category: string };

/** Fits the `resource` schema. Takes a row of `listings` joined to `resources`. */
export function presentResource(row: {
  resources: ResourceRow;
  listings: ListingRow;
}): ListedResource {
  return { ...row.resources, ...row.listings, category: row.listings.folderId };
}
