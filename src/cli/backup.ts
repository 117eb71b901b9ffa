import { accessSync, constants, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { attachToServices } from '#local/attach.ts';
import { backUp, megabytes } from '#local/backup/back-up.ts';
import { countAppliedMigrations } from '#local/migrate.ts';
import { db } from '#server/database.ts';
import { SetupError } from '#server/settings.ts';
import { fileArgument, runCommand } from './command.ts';

/** Checked first, since otherwise it would show only after the whole archive had been read. */
function refuseUnwritable(file: string): void {
  try {
    accessSync(`${dirname(file)}/`, constants.W_OK);
  } catch {
    throw new SetupError(`There is no folder ${dirname(file)} that can be written to.`);
  }
  if (statSync(file, { throwIfNoEntry: false })?.isDirectory())
    throw new SetupError(`${file} is a folder. Name a file, such as rampart.tar.`);
}

await runCommand(async () => {
  const file = fileArgument('npm run backup -- FILE');
  refuseUnwritable(file);
  await using _services = await attachToServices();
  if ((await countAppliedMigrations(db())) === 0) {
    throw new SetupError(
      'The database is empty, so there is nothing to back up. Check DATA_DIR and DATABASE_URL.',
    );
  }
  const size = await backUp(file, console.log);
  console.log(`Wrote ${file} (${megabytes(size)}).`);
  console.log('Keep APP_SECRET with it: two-factor sign-in cannot be restored without it.');
});
