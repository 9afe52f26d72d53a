import { defineConfig } from '@playwright/test';
import { chromiumOptions } from '../../scripts/setup.js';

export default defineConfig({
  globalSetup: './support/pack.ts',
  outputDir: '../../build/test-results-installs',
  forbidOnly: true,
  // Much of their time is spent waiting for npm.
  workers: 3,
  reporter: 'list',
  // Generous, because nothing here is meant to test the machine's speed.
  timeout: 600_000,
  expect: { timeout: 60_000 },
  use: { launchOptions: chromiumOptions(), actionTimeout: 60_000 },
});
