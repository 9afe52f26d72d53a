import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import react from '@vitejs/plugin-react';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { quickChromiumOptions } from './scripts/setup.js';
import { bundleTests } from './test/bundleTests.ts';

/** One project and one file at a time: a game pauses when another page takes the focus. */
const inChromium = (name: string, groupOrder: number) => ({
  name,
  testTimeout: 60_000,
  fileParallelism: false,
  sequence: { groupOrder },
  browser: {
    enabled: true,
    headless: true,
    screenshotFailures: false,
    viewport: { width: 800, height: 700 },
    provider: playwright({ launchOptions: quickChromiumOptions() }),
    instances: [{ browser: 'chromium' as const }],
  },
});

/** These start other servers, wait for timeouts, or play matches in real time. */
const SLOW = [
  'server/test/{database,guards,manual,outages}.test.ts',
  'test/online/{cluster,nginx,rollback,rooms,seats,soak}.test.ts',
];

const withServer = (name: string, include: string[], more: object) => ({
  test: { name, include, testTimeout: 120_000, hookTimeout: 120_000, ...more },
});

/** These have bots play many whole games. */
const SLOW_RULES = [
  'test/rules/arkapong/campaign/levels.test.ts',
  'test/rules/arkapong/versus.test.ts',
  'test/rules/maze-chase/mazes.test.ts',
  'test/rules/roll-a-ball/bots.test.ts',
];

const ofRules = (name: string, include: string[], exclude: string[] = []) => ({
  plugins: [bundleTests(/\/test\/rules\/.*\.test\.ts$/)],
  // The rules keep no state between files.
  test: { name, include, exclude, testTimeout: 120_000, isolate: false },
});

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      { test: { name: 'api', include: ['test/api/*.test.ts'], testTimeout: 120_000 } },
      ofRules('rules', ['test/{rules,session}/**/*.test.ts'], SLOW_RULES),
      withServer('server', ['server/test/*.test.ts', 'test/online/*.test.ts'], {
        exclude: SLOW,
        env: { TEST_DATABASE: 'SQLite' },
      }),
      // The projects whose names begin with `full` belong to `npm run test:full`.
      ofRules('full-rules', SLOW_RULES),
      withServer(
        'full-postgres',
        [
          'server/test/{boards,cheats,contests,fairness,formats,galleries,owner,players,staff}.test.ts',
        ],
        {
          env: { TEST_DATABASE: 'PostgreSQL' },
        },
      ),
      withServer('full-services', SLOW, {}),
      {
        plugins: [react()],
        test: {
          ...inChromium('components', 1),
          include: ['test/components/**/*.test.tsx'],
          setupFiles: ['test/components/setup.ts'],
        },
      },
      {
        plugins: [react(), storybookTest({ configDir: '.storybook' })],
        // A package that Vite first meets in mid-run would reload the page under a test.
        optimizeDeps: { entries: ['stories/**/*.tsx'], include: ['@colyseus/sdk', 'uqr'] },
        test: {
          ...inChromium('stories', 2),
          setupFiles: ['test/storiesSetup.ts'],
          // Storybook shows every story in one page, so none may harm the next.
          isolate: false,
        },
      },
    ],
  },
});
