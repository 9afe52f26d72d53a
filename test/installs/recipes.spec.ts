/** The manual's recipes, as a site would paste them. */
import { join } from 'node:path';
import { expect } from '@playwright/test';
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
import { firstSteps, recipes } from './support/snippets.ts';
import { typecheck } from './support/typecheck.ts';

let folder: string;
let site: string;

test.beforeAll(async () => {
  folder = await createProject({
    ...REACT_19,
    ...pinned('vite', '@vitejs/plugin-react', 'typescript'),
  });
  writeFiles(folder, {
    ...reactPage('display', recipes.display),
    ...reactPage('bot', recipes.bot),
    '404.html': htmlPage(recipes.notFound),
    'first.html': firstSteps.page,
    'env.d.ts': `declare module '*.css';`,
    'vite.config.js': `
      import react from '@vitejs/plugin-react';
      const input = ['display.html', 'bot.html'];
      export default { plugins: [react()], build: { rolldownOptions: { input } } };`,
  });
  await shell(folder, `vite build && ${firstSteps.copyWidget.trim()}`);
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

test('the 404 page is a bare game that stores nothing, and leads home', async ({ page }) => {
  await page.goto(`${await serve(folder)}/404.html`);
  await expect(page.locator('canvas')).toBeVisible();
  await expect(page.getByRole('button')).toHaveCount(1);
  await page.locator('canvas').click();
  await page.keyboard.press('m');
  await playUntil(page, page.getByRole('link', { name: 'Back to the home page' }));
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('the page of Get started plays, and shows the score', async ({ page }) => {
  await page.goto(`${await serve(folder)}/first.html`);
  await page.getByRole('button', { name: 'New game' }).click();
  await page.keyboard.down('ArrowRight');
  await playUntil(page, page.getByText(/^You scored [1-9]\d*\.$/));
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
