import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import * as z from 'zod';
import { SetupError } from '#server/settings.ts';

export class DataFolderInUse extends SetupError {}

/**
 * A second process would destroy the embedded database. SQLite is used only for its file lock,
 * which the system releases even when the process is killed.
 */
export function lockDataFolder(dataDir: string): Disposable {
  let lock: DatabaseSync;
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    lock = new DatabaseSync(join(dataDir, 'lock'));
  } catch (cause) {
    throw new SetupError(`DATA_DIR ${dataDir} is not a folder that can be written to.`, { cause });
  }
  try {
    lock.exec('pragma journal_mode = memory; begin exclusive');
  } catch (cause) {
    lock.close();
    throw new DataFolderInUse(
      `Rampart is already running on ${dataDir}. Stop it, or set DATA_DIR to another folder.`,
      { cause },
    );
  }
  return lock;
}

/** Written whole or not at all, and readable by its owner alone. */
export function writePrivateJson(file: string, value: unknown): void {
  writeFileSync(`${file}.new`, JSON.stringify(value, null, 2), { mode: 0o600, flush: true });
  renameSync(`${file}.new`, file);
}

const secretsSchema = z.object({ APP_SECRET: z.string(), ADMIN_PASSWORD: z.string() });

/** Stand-ins for unset secrets, made on the first start and kept. */
export function generatedSecrets(dataDir: string): z.output<typeof secretsSchema> {
  const file = join(dataDir, 'secrets.json');
  if (!existsSync(file)) {
    writePrivateJson(file, {
      APP_SECRET: randomBytes(32).toString('hex'),
      ADMIN_PASSWORD: randomBytes(9).toString('hex'),
    });
  }
  try {
    return secretsSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch (cause) {
    throw new SetupError(
      `${file} is damaged. Restore it from a copy: two-factor secrets depend on it.`,
      { cause },
    );
  }
}
