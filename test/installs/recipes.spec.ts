/** The manual's recipes, as a site would paste them. */
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { createRecorder } from '../../dist/replay.js';
import { holdFrames } from '../browser/frames.ts';
import {
  createProject,
  htmlPage,
  pinned,
  REACT_19,
  reactPage,
  writeFiles,
} from './support/project.ts';
import { test } from './support/seeGameRun.ts';
import { serve } from './support/serve.ts';
import { shell } from './support/shell.ts';
import { guide, recipes } from './support/snippets.ts';
import { typecheck } from './support/typecheck.ts';

let folder: string;
let site: string;

test.beforeAll(async () => {
  folder = await createProject({
    ...REACT_19,
    ...pinned('vite', '@vitejs/plugin-react', 'typescript'),
  });
  writeFiles(folder, {
    ...reactPage('contest', recipes.contest),
    ...reactPage('display', recipes.display),
    ...reactPage('bot', recipes.bot),
    'route.js': recipes.contestRoute,
    '404.html': htmlPage(recipes.notFound),
    'env.d.ts': `declare module '*.css';`,
    'vite.config.js': `
      import react from '@vitejs/plugin-react';
      const input = ['contest.html', 'display.html', 'bot.html'];
      export default { plugins: [react()], build: { rolldownOptions: { input } } };`,
  });
  await shell(folder, `vite build && ${guide.copyWidget.trim()}`);
  site = await serve(join(folder, 'dist'));
});

test.beforeEach(({ page }) => holdFrames(page));

/** Plays a quarter of a second a frame, until the page has something. */
async function playUntil(page, locator) {
  await expect
    .poll(async () => (await page.evaluate(() => window.heldFrames.run(8, 4)), locator.count()), {
      intervals: [10],
      timeout: 60_000,
    })
    .toBeGreaterThan(0);
}

const backEnd = () => import(pathToFileURL(join(folder, 'route.js')).href);
const post = async (body) => (await backEnd()).POST(new Request(site, { method: 'POST', body }));

test('the contest holds its rules, and its back end checks each replay', async ({ page }) => {
  await page.route('**/api/contest', async (route) => {
    const isGet = route.request().method() === 'GET';
    const response = isGet ? (await backEnd()).GET() : await post(route.request().postData());
    await route.fulfill({ status: response.status, body: await response.text() });
  });
  await page.addInitScript(() =>
    localStorage.setItem('arkapong:v1:settings', '{"difficulty":"easy"}'),
  );
  await page.goto(`${site}/contest.html`);
  await expect(page.getByRole('heading', { name: 'The Lemonade Cup' })).toBeVisible();
  await page.getByRole('button', { name: 'New game' }).click();

  for (const entry of [1, 2]) {
    for (const key of ['1', '0', 'ArrowUp']) await page.keyboard.press(key);
    await playUntil(page, page.getByRole('link', { name: 'See the prizes' }));
    await expect(page.getByRole('listitem')).toHaveCount(entry);
    await page.getByRole('dialog').getByRole('button', { name: 'Restart' }).click();
  }

  await page.reload();
  await page.getByRole('button', { name: 'High scores' }).click();
  await expect(page.getByRole('listitem')).toHaveCount(2);

  const easier = createRecorder('arkapong', { seed: 2031, options: { pointsBlocks: true } });
  expect((await post(easier.encode())).status).toBe(422);
});

test('the 404 page is a bare game that stores nothing, and leads home', async ({ page }) => {
  await page.goto(`${await serve(folder)}/404.html`);
  await expect(page.locator('canvas')).toBeVisible();
  await expect(page.getByRole('button')).toHaveCount(1);
  await page.locator('canvas').click();
  await page.keyboard.press('m');
  await playUntil(page, page.getByRole('link', { name: 'Back to the home page' }));
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('the site’s own display follows the game, and gives an achievement', async ({ page }) => {
  await page.goto(`${site}/display.html`);
  await expect(page.getByText('Achievements: none yet')).toBeVisible();
  await page.getByRole('button', { name: 'New game' }).click();
  await page.keyboard.down('ArrowRight');
  await playUntil(page, page.getByText('Achievements: First spark'));
  await expect(page.getByText(/^Level 1 · [1-9]\d* points · \d+ to go$/)).toBeVisible();
});

test('the bot scores with nobody there', async ({ page }) => {
  await page.goto(`${site}/bot.html`);
  await expect(page.locator('[data-game]')).toHaveAttribute('data-status', 'playing');
  await playUntil(page, page.locator('[data-stat=score]', { hasText: /\d\d/ }));
});

test('they type-check', async () => {
  expect(await typecheck(folder, 'env.d.ts *.tsx', 'preserve')).toBe('');
});
