import { expect, test } from '@playwright/test';
import { holdFrames } from '../frames.ts';
import { DEMO, follow, pick, press, queryOf, root } from './support.ts';

test.use({ viewport: { width: 640, height: 640 }, serviceWorkers: 'block' });
test.beforeEach(({ context }) => holdFrames(context));

const expectGame = (page, id) => expect(root(page)).toHaveAttribute('data-game', id);
const expectTheme = (page, theme) => expect(root(page)).toHaveAttribute('data-akp-theme', theme);

test('a reload keeps every choice, and Back and Forward step through them', async ({ page }) => {
  await page.goto(DEMO);
  await follow(page, 'Maze Chase');
  await page.getByLabel('Seed').fill(' ７ ');
  await page.keyboard.press('Enter');
  await pick(page, 'Level', '5');
  await pick(page, 'Theme', 'Light');
  expect(queryOf(page)).toBe('?game=maze-chase&theme=light&seed=7&level=5');

  await page.reload();
  await expectTheme(page, 'light');
  await expect(page.locator('[data-stat$=level] .akp-value')).toHaveText('5');
  await page.goBack();
  await expectTheme(page, 'dark');
  for (let step = 0; step < 3; step++) await page.goBack();
  await expectGame(page, 'arkapong');
  await page.goForward();
  await expectGame(page, 'maze-chase');
});

test('Back and Forward work in the arcade', async ({ page }) => {
  await page.goto(`${DEMO}?game=arcade`);
  await press(page, 'Maze Chase');
  await expectGame(page, 'maze-chase');
  expect(queryOf(page)).toBe('?game=arcade&play=maze-chase');
  await page.goBack();
  await expectGame(page, 'arcade');
  await page.goForward();
  await expectGame(page, 'maze-chase');
  await page.reload();
  await press(page, 'All games');
  await expect.poll(() => queryOf(page)).toBe('?game=arcade');
});

test('bad values are named and left out, and the game plays', async ({ page }) => {
  await page.goto(`${DEMO}?Theme=Light&seed=abc&level=3&mode=<b>&utm_source=x`);
  await expect(page.getByRole('alert')).toHaveText(/ignored: mode=<b>, seed=abc, level=3$/);
  await expect(root(page)).toHaveAttribute('data-status', 'playing');
  expect(queryOf(page)).toBe('?theme=light');
});

test('the cards lead to the campaign, the daily game, the editor and a server', async ({
  page,
}) => {
  await page.goto(DEMO);
  await follow(page, 'Campaign');
  await expect(root(page).locator('[data-stat$=level]')).toBeVisible();
  await follow(page, 'Maze Chase');
  await follow(page, 'Daily game');
  await expect(root(page).locator('.akp-mode-name')).toContainText('Daily');
  expect(queryOf(page)).toBe('?game=maze-chase&mode=daily');
  await follow(page, 'Level editor');
  await expect(page.getByRole('application', { name: 'The grid' })).toBeVisible();
  await page.goBack();
  await follow(page, 'Play online');
  await expect(page).toHaveURL(/manual\/server\.html$/);
});

test('a game that does not load says so, and leaves the links', async ({ page }) => {
  await page.route('**/maze-chase-*.js', (route) => route.abort());
  await page.goto(`${DEMO}?game=maze-chase`);
  await expect(page.getByRole('alert')).toContainText('did not load');
  await page.getByRole('link', { name: 'Arkapong' }).click();
  await expect(root(page)).toHaveAttribute('data-game', 'arkapong');
});

const SETTINGS = 'arkapong:v1:settings';
const storedSettings = (page) => page.evaluate((key) => localStorage.getItem(key), SETTINGS);

async function chooseInSettings(page, ...names) {
  await page.goto(`${DEMO}?game=arcade`);
  for (const name of ['Settings', ...names, 'Back']) await press(page, name);
}

test('neither a link nor Back changes the stored settings', async ({ page }) => {
  await chooseInSettings(page, 'Contrast', 'Easy');
  const stored = await storedSettings(page);
  expect(stored).toContain('contrast');

  await page.goto(`${DEMO}?theme=dark&difficulty=normal`);
  await expectTheme(page, 'dark');
  await expect(page.locator('pre')).not.toContainText('difficulty');
  expect(queryOf(page)).toBe('?theme=dark&difficulty=normal');

  await page.goto(DEMO);
  await expect(page.locator('pre')).toContainText('difficulty="easy"');
  await pick(page, 'Theme', 'Light');
  await expectTheme(page, 'light');
  await page.goBack();
  await expectTheme(page, 'contrast');
  expect([queryOf(page), await storedSettings(page)]).toEqual(['', stored]);
});

test('another tab changes neither what a link says nor the address', async ({ page, context }) => {
  await page.goto(`${DEMO}?theme=light`);
  await chooseInSettings(await context.newPage(), 'Contrast', 'Easy');
  await expect(page.locator('pre')).toContainText('difficulty="easy"');
  await expectTheme(page, 'light');
  expect(queryOf(page)).toBe('?theme=light');
});

test('each game of the arcade has its own mode', async ({ page }) => {
  await page.goto(`${DEMO}?game=arcade&play=maze-chase&mode=daily`);
  await press(page, 'All games');
  await press(page, 'Arkapong');
  await expect(root(page)).toHaveAttribute('data-status', 'playing');
  expect(queryOf(page)).toBe('?game=arcade&play=arkapong');
  await press(page, 'All games');
  await press(page, 'Maze Chase');
  await expect(root(page).locator('.akp-mode-name')).toContainText('Daily');
  expect(queryOf(page)).toBe('?game=arcade&play=maze-chase&mode=daily');
});

test('a poster whose game does not load offers a reload', async ({ page }) => {
  await page.goto(`${DEMO}?game=arcade`);
  await expectGame(page, 'arcade');
  await page.route('**/*.js', (route) => route.abort());
  await press(page, 'Roll a Ball');
  await expect(root(page).getByRole('button', { name: 'Reload the page' })).toBeVisible();
  await page.unrouteAll();
  await press(page, 'Reload the page');
  await expectGame(page, 'roll-a-ball');
});

test('a language that does not load says so, and a retry brings it', async ({ page }) => {
  await page.route('**/de-*.js', (route) => route.abort());
  await page.goto(`${DEMO}?lang=de`);
  await expect(page.getByRole('alert')).toHaveText('That language did not load.');
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  await expect(page.getByRole('alert')).toHaveCount(0);
});
