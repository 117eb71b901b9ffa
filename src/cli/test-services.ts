import { startPostgres } from '#local/real/postgres.ts';
import { startSeaweed } from '#local/real/seaweed.ts';
import { provideChromium } from './chromium.ts';
import { runCommand, runTool } from './command.ts';

await runCommand(async () => {
  await using postgres = await startPostgres();
  await using seaweed = await startSeaweed();
  const services = { TEST_DATABASE_URL: postgres.url, TEST_S3: JSON.stringify(seaweed.settings) };
  const args = process.argv.slice(2);
  const namesSpec = args.some((argument) => argument.includes('.spec'));

  if (!namesSpec) {
    const projects = ['--project', 'api', '--project', 'faults'];
    runTool(
      'vitest',
      ['run', '--config', 'tests/vitest.config.ts', ...projects, ...args],
      services,
    );
  }
  if (namesSpec || args.length === 0) {
    runTool('playwright', ['test', '--config', 'tests/faults/playwright.config.ts', ...args], {
      ...services,
      CHROMIUM_PATH: provideChromium(),
    });
  }
});
