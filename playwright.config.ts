import { defineConfig } from '@playwright/test';
import { quickChromiumOptions } from './scripts/setup.js';

const port = (process.env.TEST_PORT ??= '4317');

/**
 * The React build runs every case for every game and theme. The widget leaves out the further games and
 * themes, and the long sweeps, of the cases that it shares with that build. FULL_MATRIX=1 runs those too.
 */
const leftOut = (build: 'react' | 'widget'): RegExp | undefined =>
  build === 'widget' && !process.env.FULL_MATRIX
    ? /^(?!.*widget\.spec).*(@other-game|@other-theme|@sweep)/
    : undefined;

/** The embedding suite against one build, without the files that are for the other alone. */
const embedding = (build: 'react' | 'widget', testIgnore?: string[]) => ({
  name: build,
  testDir: 'test/browser/embedding',
  testIgnore,
  grepInvert: leftOut(build),
  use: {
    build,
    viewport: { width: 800, height: 700 },
    // A new browser context would take longer than most of these tests do.
    reuseContext: true,
  },
});

export default defineConfig({
  testDir: 'test/browser',
  outputDir: `build/test-results-${port}`,
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: 'dot',
  // Generous, because nothing here is meant to test the machine's speed.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { baseURL: `http://127.0.0.1:${port}`, launchOptions: quickChromiumOptions() },
  webServer: { command: 'node test/browser/server.js', port: Number(port) },
  globalSetup: './test/browser/embedding/buildHost.ts',
  projects: [
    { name: 'demo', testDir: 'test/browser/demo' },
    { name: 'maze-chase', testDir: 'test/browser/maze-chase' },
    { ...embedding('react'), name: 'roll-a-ball', testDir: 'test/browser/roll-a-ball' },
    embedding('react', ['widget.spec.ts', 'locale.spec.ts']),
    embedding('widget', ['server.spec.ts', 'languages.spec.ts']),
  ],
});
