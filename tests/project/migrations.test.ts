import { globSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { generateDrizzleJson, generateMigration } from 'drizzle-kit/api';
import { expect, test } from 'vitest';
import { inProject } from '#local/project.ts';

test('the migrations are up to date with the schema', async () => {
  const files = globSync(inProject('db/schema/*.ts'));
  const schema = Object.assign({}, ...(await Promise.all(files.map((file) => import(file)))));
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
