import { and, eq, isNull } from 'drizzle-orm';
import { folders } from '#db/schema/courses.ts';
import { db } from '#server/database.ts';
import { LABS } from '../offers.ts';

export async function loadSampleLabSite(): Promise<void> {
  await db()
    .update(folders)
    .set({ externalUrl: 'https://example.com/sample-lab-site' })
    .where(and(eq(folders.folderId, LABS), isNull(folders.externalUrl)));
}
