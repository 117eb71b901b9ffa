import { eq } from 'drizzle-orm';
import { resources } from '#db/schema/resources.ts';
import { db } from '#server/database.ts';
import { requestExtraction } from './request-extraction.ts';

export async function restartStalledExtractions(): Promise<void> {
  const pending = await db()
    .select({ id: resources.id })
    .from(resources)
    .where(eq(resources.textStatus, 'pending'));
  for (const { id } of pending) await requestExtraction(id);
}
