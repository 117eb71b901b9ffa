import { provideChromium } from './chromium.ts';
import { runCommand, runTool } from './command.ts';

await runCommand(() => {
  runTool('vitest', [
    'run',
    '--config',
    'tests/vitest.config.ts',
    '--project',
    'unit',
    '--project',
    'api',
  ]);
  runTool('playwright', ['test', '--config', 'tests/playwright.config.ts'], {
    CHROMIUM_PATH: provideChromium(),
  });
});
