import { defineConfig } from '@playwright/test';
import shared from '../playwright.config.ts';

/** One worker, so that the product is built once. */
export default defineConfig({
  ...shared,
  testDir: '.',
  testMatch: '*.spec.ts',
  outputDir: '../../test-results/faults',
  globalSetup: undefined,
  workers: 1,
  timeout: 300_000,
});
