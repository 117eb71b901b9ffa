import { settingsSchema } from '#server/settings.ts';

/** The environment without Rampart's settings, so that no test can reach a real deployment. */
export function withoutSettings(environment: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const ours = new Set([
    ...Object.keys(settingsSchema.shape),
    'PORT',
    'HOST',
    'DATA_DIR',
    'TRUSTED_PROXY',
    'URL',
    'CONTEXT',
  ]);
  return Object.fromEntries(Object.entries(environment).filter(([name]) => !ours.has(name)));
}

/** Gives this process these of Rampart's settings, and no others. */
export function replaceSettings(settings: NodeJS.ProcessEnv) {
  const clean = withoutSettings(process.env);
  for (const name of Object.keys(process.env))
    if (!(name in clean)) Reflect.deleteProperty(process.env, name);
  Object.assign(process.env, settings);
}

/** Set by `npm run test:services`. Races between transactions show only there. */
export const onRealServices = process.env.TEST_DATABASE_URL !== undefined;

/** Other people's files. Tests that read them are skipped without it. */
export const corpusDir = process.env.CORPUS_DIR;
