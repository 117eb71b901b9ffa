// Run as a process of its own: reads one file, and prints how that ended and what it cost.
import { readFile } from 'node:fs/promises';

const [file = '', kind = ''] = process.argv.slice(2);

const READERS: Record<string, () => Promise<() => unknown>> = {
  async questions() {
    const { readBank } = await import('#modules/questions/server/read-bank.ts');
    return async () => readBank(await readFile(file));
  },
  async roster() {
    const { readRosterFile } = await import('#modules/students/server/roster-file.ts');
    return async () => readRosterFile(await readFile(file));
  },
  async document() {
    const { readDocument } = await import('#modules/search/server/readers/document.ts');
    return async () => readDocument(await readFile(file), file);
  },
  async backup() {
    const { verifyArchive } = await import('#local/backup/archive-reader.ts');
    return () => verifyArchive(file);
  },
};

const read = await READERS[kind]!();
const outcome = await Promise.resolve(read()).then(
  () => 'Read',
  (error: unknown) => `${(error as Error).constructor.name}: ${(error as Error).message}`,
);
const { maxRSS, userCPUTime } = process.resourceUsage();
// On Linux `maxRSS` starts from the parent's size, and this figure does not.
const status = await readFile('/proc/self/status', 'utf8').catch(() => '');
const kibibytes = Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? maxRSS);
console.log(
  JSON.stringify({ outcome, megabytes: kibibytes / 1024, cpuSeconds: userCPUTime / 1e6 }),
);
