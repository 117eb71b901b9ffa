// Imports a roster of 1,000 students into two courses, over HTTP, on real PostgreSQL.
import assert from 'node:assert/strict';
import { signInAdmin } from '#tests/support/people.ts';
import { workbook } from '#tests/support/workbook.ts';
import { timed, withProduct } from './harness.ts';

const ROWS = 1000;

function rosterOf(batch: string) {
  const people = Array.from({ length: ROWS }, (_, index) => [
    `${index % 2 ? 'Sample Student' : 'طالب تجريبي'} ${batch} ${index}`,
    `${batch}.${index}@example.com`,
    `+44 7700 900${String(index).padStart(3, '0')}`,
  ]);
  return [['Full name', 'Email', 'Phone'], ...people];
}

const FILES = {
  CSV: Buffer.from(
    rosterOf('csv')
      .map((cells) => cells.join(';'))
      .join('\r\n'),
  ),
  XLSX: Buffer.from(workbook([rosterOf('xlsx')])),
};

await withProduct(async () => {
  const admin = await signInAdmin();
  const results: Record<string, Record<string, number>> = {};
  for (const [format, bytes] of Object.entries(FILES)) {
    const measure = async (dryRun: boolean, expected: number) =>
      Math.round(
        await timed(async () => {
          const form = { file: new File([bytes], 'roster'), folderIds: ['ceh', 'labs'], dryRun };
          const { created, existing } = await admin.ok('POST /api/admin/student-accounts/import', {
            form,
          });
          assert.deepEqual([created, existing], [expected, ROWS - expected]);
        }),
      );
    results[format] = {
      'preview (ms)': await measure(true, ROWS),
      'import (ms)': await measure(false, ROWS),
      'import again (ms)': await measure(false, 0),
    };
  }
  console.log(`A roster of ${ROWS} rows`);
  console.table(results);
});
