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

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      { test: { name: 'api', include: ['test/api/*.test.ts'], testTimeout: 120_000 } },
      {
        plugins: [bundleTests(/\/test\/rules\/.*\.test\.ts$/)],
        test: {
          name: 'rules',
          include: ['test/{rules,session}/**/*.test.ts'],
          testTimeout: 120_000,
          // The rules keep no state between files.
          isolate: false,
        },
      },
      {
        test: {
          name: 'server',
          include: ['server/test/*.test.ts', 'test/online/*.test.ts'],
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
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
        test: { ...inChromium('stories', 2), setupFiles: ['test/storiesSetup.ts'] },
      },
    ],
  },
});
