// Writes this version's archive and migration hashes to tests/fixtures/releases/.
import { mkdtempDisposable, readFile, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { runCommand } from '#cli/command.ts';
import { Background } from '#local/background.ts';
import { backUp } from '#local/backup/back-up.ts';
import { createRouter, loadFunctions } from '#local/functions.ts';
import { prepareDatabase, releasedMigrations } from '#local/migrate.ts';
import { inProject } from '#local/project.ts';
import { startServices } from '#local/services.ts';
import { LEFT_OUT } from '#modules/backups/server/dump.ts';
import { tablesInOrder } from '#modules/backups/server/tables.ts';
import { db } from '#server/database.ts';
import { settings, SetupError } from '#server/settings.ts';
import { replaceSettings } from '#tests/support/environment.ts';
import { fillRelease } from './fill-release.ts';
import { FIXTURE, RELEASES } from './releases.ts';

async function emptyTables() {
  const empty: string[] = [];
  for (const table of await tablesInOrder(db())) {
    const count = await db().$count(sql`${sql.identifier(table)}`);
    if (count === 0 && !LEFT_OUT.includes(table)) empty.push(table);
  }
  return empty;
}

await runCommand(async () => {
  replaceSettings({
    APP_SECRET: FIXTURE.appSecret,
    ADMIN_PASSWORD: FIXTURE.adminPassword,
    SAMPLE_RATE: '1',
  });
  const background = new Background([]);
  await using folder = await mkdtempDisposable(join(tmpdir(), 'rampart-release-'));
  await using _services = await startServices({
    dataDir: folder.path,
    publicUrl: 'http://127.0.0.1',
    router: createRouter(await loadFunctions(), background),
  });
  await prepareDatabase();
  await fillRelease(settings().LOCAL_FUNCTIONS_URL!);
  await background.settled();
  const empty = await emptyTables();
  if (empty.length > 0) throw new SetupError(`Fill ${empty.join(', ')} in fill-release.ts.`);

  const manifest = await readFile(inProject('package.json'), 'utf8');
  const name = join(RELEASES, (JSON.parse(manifest) as { version: string }).version);
  await backUp(`${name}.tar`, () => undefined);
  const hashes = releasedMigrations().map(({ hash }) => `${hash}\n`);
  await writeFile(`${name}.migrations`, hashes.join(''));
  console.log(`Wrote ${name}.tar and ${name}.migrations.`);
});
