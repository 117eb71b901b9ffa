import { readFileSync } from 'node:fs';
import { closeDatabase } from '#server/database.ts';
import { loadSettings } from '#server/settings.ts';
import { Background } from './background.ts';
import { DataFolderInUse } from './data-folder.ts';
import { createRouter } from './functions.ts';
import { readOptions } from './options.ts';
import { runningSettingsFile, startServices } from './services.ts';

/** Points this process at the services of the product that is running on `dataDir`. */
export function joinRunningProduct(dataDir: string): void {
  Object.assign(process.env, JSON.parse(readFileSync(runningSettingsFile(dataDir), 'utf8')));
  loadSettings();
}

/** Gives a command the database and the bucket, whether or not the product is running. */
export async function attachToServices(): Promise<AsyncDisposable> {
  const options = readOptions();
  try {
    return await startServices({ ...options, router: createRouter([], new Background()) });
  } catch (error) {
    if (!(error instanceof DataFolderInUse)) throw error;
    joinRunningProduct(options.dataDir);
    return { [Symbol.asyncDispose]: closeDatabase };
  }
}
