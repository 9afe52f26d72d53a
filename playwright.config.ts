import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './scripts/setup.js';

const port = (process.env.TEST_PORT ??= '4317');

export default defineConfig({
  testDir: 'test/browser',
  outputDir: `build/test-results-${port}`,
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: 'dot',
  // Generous, because nothing here is meant to test the machine's speed.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: { baseURL: `http://127.0.0.1:${port}`, launchOptions: chromiumOptions() },
  webServer: { command: 'node test/browser/server.js', port: Number(port) },
  projects: [{ name: 'demo', testDir: 'test/browser/demo' }],
});
