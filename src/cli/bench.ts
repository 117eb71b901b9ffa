// `npm run bench` runs every benchmark; `npm run bench -- search` runs those named.
import { readdirSync } from 'node:fs';
import { inProject } from '#local/project.ts';
import { provideChromium } from './chromium.ts';
import { runCommand, runTool } from './command.ts';

await runCommand(() => {
  const wanted = process.argv.slice(2);
  for (const file of readdirSync(inProject('tests', 'bench'))) {
    const name = /^(.+)\.bench\.ts$/.exec(file)?.[1];
    if (!name || (wanted.length > 0 && !wanted.includes(name))) continue;
    console.log(`\n## ${name}`);
    runTool('node', [inProject('tests', 'bench', file)], { CHROMIUM_PATH: provideChromium() });
  }
});
