import { startPostgres } from '#local/real/postgres.ts';
import { startSeaweed } from '#local/real/seaweed.ts';
import { runCommand, runTool } from './command.ts';

await runCommand(async () => {
  await using postgres = await startPostgres();
  await using seaweed = await startSeaweed();
  runTool(
    'vitest',
    ['run', '--config', 'tests/vitest.config.ts', '--project', 'api', ...process.argv.slice(2)],
    {
      TEST_DATABASE_URL: postgres.url,
      TEST_S3: JSON.stringify(seaweed.settings),
    },
  );
});
