import { defineConfig } from '@playwright/test';
import { quickChromiumOptions } from './scripts/setup.js';

const port = (process.env.TEST_PORT ??= '4317');

/** These test the screens and the store, which are the same code in both builds. */
const SAME_IN_BOTH =
  /\b(arkapong|boards|daily|layout|occasions|questions|replay|rooms|saves|screens|storage|stray-input|tabs|time|turned)\.spec/;

/**
 * The React build runs every case for every game and theme. So that CI keeps to its time, the widget does not repeat
 * the further games and themes, the long sweeps, or `SAME_IN_BOTH` beyond its main cases. FULL_MATRIX=1 runs those too.
 */
const leftOut = (build: 'react' | 'widget'): RegExp[] | undefined =>
  build === 'widget' && !process.env.FULL_MATRIX
    ? [
        /^(?!.*(widget|loading)\.spec).*(@other-game|@other-theme|@sweep)/,
        new RegExp(`^(?!.*@main).*${SAME_IN_BOTH.source}`),
      ]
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
    { name: 'served', testDir: 'test/browser/served' },
    { name: 'maze-chase', testDir: 'test/browser/maze-chase' },
    { ...embedding('react'), name: 'roll-a-ball', testDir: 'test/browser/roll-a-ball' },
    embedding('react', ['widget.spec.ts', 'locale.spec.ts', 'loading.spec.ts', 'shift.spec.ts']),
    embedding('widget', ['server.spec.ts', 'languages.spec.ts', 'screen-reader.spec.ts']),
  ],
});
