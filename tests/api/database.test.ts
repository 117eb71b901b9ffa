import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { folders } from '#db/schema/courses.ts';
import { prepareDatabase } from '#local/migrate.ts';
import { db, transaction } from '#server/database.ts';
import { useProduct } from '#tests/support/product.ts';

useProduct();

test('the five starting courses exist, and migrating again changes nothing', async () => {
  await Promise.all([prepareDatabase(), prepareDatabase()]);
  const courses = await db().select().from(folders).orderBy(folders.id);
  expect(
    courses.map(({ folderId, priceMinor, maxDevices }) => [folderId, priceMinor > 0, maxDevices]),
  ).toEqual([
    ['general', false, 2],
    ['ceh', true, 2],
    ['cissp', true, 2],
    ['aws', true, 2],
    ['labs', true, 2],
  ]);
});

test('statements, large ones and transactions in parallel each get their own answer', async () => {
  const sizes = Array.from({ length: 60 }, (_, index) => (index % 5 === 0 ? 400_000 : 10) + index);
  const measured = await Promise.all(
    sizes.map(async (size, index) => {
      const statement = sql`select length(${'x'.repeat(size)}::text) - ${sql.raw(String(index))} as size`;
      const { rows } = await (index % 3 === 0
        ? transaction((tx) => tx.execute(statement))
        : db().execute(statement));
      return Number(rows[0]?.size) + index;
    }),
  );
  expect(measured).toEqual(sizes);
});

test('callers that overlap in time never get each other’s rows', async () => {
  async function converse(caller: number) {
    for (let turn = 0; turn < 25; turn++) {
      const name = `caller_${caller}`;
      const { rows } = await db().execute(sql`select ${turn}::int as ${sql.identifier(name)}`);
      expect(rows).toEqual([{ [name]: turn }]);
    }
  }
  await Promise.all([1, 2, 3, 4].map(converse));
});
