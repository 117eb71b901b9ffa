import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { db, transaction, type Database } from '#server/database.ts';
import { useProduct } from '#tests/support/product.ts';

useProduct();

test('statements that run at once each get their own answer', async () => {
  const numbers = Array.from({ length: 60 }, (_, index) => index);
  const echo = async (database: Database, number: number) =>
    (await database.execute(sql`select ${number}::int as number`)).rows[0]?.number;
  const answers = numbers.map((number) =>
    number % 5 === 0 ? transaction((tx) => echo(tx, number)) : echo(db(), number),
  );
  expect(await Promise.all(answers)).toEqual(numbers);
});
