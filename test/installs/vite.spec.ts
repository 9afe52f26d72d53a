import { join } from 'node:path';
import { expect } from '@playwright/test';
import { MAX_SHIFT, shiftOnRelease } from '../browser/shift.ts';
import {
  createProject,
  htmlPage,
  pinned,
  REACT_18,
  REACT_19,
  reactPage,
  readFixture,
  writeFiles,
} from './support/project.ts';
import { playFromPoster, seeGameRun, test } from './support/seeGameRun.ts';
import { serve } from './support/serve.ts';
import { shell } from './support/shell.ts';
import { guide, headersOf, readme } from './support/snippets.ts';
import { startServer } from './support/startServer.ts';
import { typecheck } from './support/typecheck.ts';

const INSTALLS = [
  { name: 'a git URL in Vite on React 19', react: REACT_19, from: 'git' },
  { name: 'the tarball in Vite on React 19', react: REACT_19, from: 'tarball' },
  { name: 'the tarball in Vite on React 18', react: REACT_18, from: 'tarball' },
] as const;

const FILES = {
  ...reactPage('readme', readme.react),
  ...reactPage('guide', guide.react),
  'widget.html': htmlPage(
    `<script type="module">import 'arkapong/widget';</script><arkapong-game></arkapong-game>`,
  ),
  ...reactPage('lazy', guide.lazy),
  'poster.html': htmlPage(
    `<script type="module">import 'arkapong/widget';</script><arkapong-game loading="click"></arkapong-game>`,
  ),
  'consumer.tsx': readFixture('consumers/react.tsx'),
  'env.d.ts': `declare module '*.css';`,
  'vite.config.js': `
    import react from '@vitejs/plugin-react';
    const input = ['readme.html', 'guide.html', 'widget.html', 'lazy.html', 'poster.html'];
    export default { plugins: [react()], build: { rolldownOptions: { input } } };`,
  'public/favicon.ico': '',
};

test.describe.configure({ mode: 'parallel' });

for (const { name, react, from } of INSTALLS) {
  test.describe(name, () => {
    // Its tests share one install.
    test.describe.configure({ mode: 'default' });
    let folder: string;
    let site: string;

    test.beforeAll(async () => {
      const tools = pinned('vite', '@vitejs/plugin-react', 'typescript');
      folder = await createProject({ ...react, ...tools }, from);
      writeFiles(folder, FILES);
      await shell(folder, 'vite build');
      site = await serve(join(folder, 'dist'), headersOf(guide.policyHeader));
    });

    test('runs the README’s component under the guide’s policy', async ({ page }) => {
      await page.goto(`${site}/readme.html`);
      await expect(page.locator('body')).toHaveAttribute('data-react', react.react);
      await seeGameRun(page);
    });

    test('tells the guide’s component of each status', async ({ page }) => {
      await page.goto(`${site}/guide.html`);
      await seeGameRun(page);
      await expect(page.getByText('The game is paused.')).toBeVisible();
    });

    test('bundles the widget from a bare import', async ({ page }) => {
      await page.goto(`${site}/widget.html`);
      await seeGameRun(page);
    });

    test('bundles the widget so that its poster waits for a press', async ({ page }) => {
      await page.goto(`${site}/poster.html`);
      await playFromPoster(page);
    });

    test('shifts nothing as a lazy component replaces the guide’s placeholder', async ({
      page,
    }) => {
      let release;
      const released = new Promise((resolve) => (release = resolve));
      await page.route('**/*.js', async (route) => {
        const response = await route.fetch();
        if ((await response.text()).includes('akp-stage')) await released;
        await route.fulfill({ response });
      });
      await page.goto(`${site}/lazy.html`, { waitUntil: 'commit' });
      expect(await shiftOnRelease(page, release)).toBeLessThanOrEqual(MAX_SHIFT);
    });

    test('runs in the dev server, with no warning from React', async ({ page }) => {
      const server = await startServer(
        folder,
        (port) => `vite --host 127.0.0.1 --port ${port} --strictPort`,
      );
      try {
        await page.goto(`${server.url}/guide.html`);
        await seeGameRun(page);
        await page.close();
      } finally {
        await server.stop();
      }
    });

    test('type-checks the snippets and a consumer', async () => {
      expect(await typecheck(folder, 'env.d.ts *.tsx', 'preserve')).toBe('');
    });
  });
}
