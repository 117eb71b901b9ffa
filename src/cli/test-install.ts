import { runCommand, runTool } from './command.ts';

await runCommand(() => {
  runTool('vitest', ['run', '--config', 'tests/vitest.config.ts', '--project', 'install']);
});
