import { attachToServices } from '#local/attach.ts';
import { verifyArchive } from '#local/backup/archive-reader.ts';
import { restore } from '#local/backup/restore.ts';
import { readOptions } from '#local/options.ts';
import { Site } from '#local/site/site.ts';
import { secretCheck } from '#modules/backups/server/dump.ts';
import { fileArgument, runCommand } from './command.ts';

await runCommand(async () => {
  const file = fileArgument('npm run restore -- FILE [--force]');
  const { dataDir } = readOptions();
  console.log('Verifying the archive…');
  const archive = await verifyArchive(file);

  await using _services = await attachToServices();
  await restore(archive, { force: process.argv.includes('--force') }, console.log);
  await new Site(dataDir).forgetLastBuild();
  console.log(
    `Restored the backup of ${archive.header.createdAt}. Restart or redeploy to publish its blog.`,
  );
  if (archive.header.secretCheck !== secretCheck()) {
    console.warn(
      'Warning: APP_SECRET is not the one that this backup was made with. Set it to that one, or two-factor codes will be refused.',
    );
  }
});
