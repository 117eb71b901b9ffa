import { readdir, readFile } from 'node:fs/promises';
import { generateDrizzleJson, generateMigration } from 'drizzle-kit/api';
import { expect, test } from 'vitest';
import { inProject } from '#local/project.ts';

test('the migrations are up to date with the schema', async () => {
  const schema = Object.assign(
    {},
    ...Object.values(import.meta.glob('../../db/schema/*.ts', { eager: true })),
  );
  const latest = (await readdir(inProject('db/migrations/meta'))).findLast((name) =>
    name.endsWith('_snapshot.json'),
  );
  const migrated = JSON.parse(await readFile(inProject('db/migrations/meta', latest!), 'utf8'));
  expect(
    await generateMigration(
      migrated,
      generateDrizzleJson(schema, undefined, undefined, 'snake_case'),
    ),
  ).toEqual([]);
});
