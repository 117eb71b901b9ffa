import { eq } from 'drizzle-orm';
import { resourcePages } from '#db/schema/resources.ts';
import { inBatches } from '#server/batches.ts';
import type { Database } from '#server/database.ts';
import { toTsvector } from '../text-search.ts';
import type { Passage } from './readers/document.ts';

const PAGES_PER_STATEMENT = 100;

export async function replacePages(
  database: Database,
  resourceId: number,
  passages: Passage[],
): Promise<void> {
  await database.delete(resourcePages).where(eq(resourcePages.resourceId, resourceId));
  for (const batch of inBatches(passages, PAGES_PER_STATEMENT)) {
    await database
      .insert(resourcePages)
      .values(
        batch.map((passage) => ({ ...passage, resourceId, terms: toTsvector(passage.content) })),
      );
  }
}
