import { expect, test } from '@playwright/test';
import { holdFrames, runFrames, waitingFrames } from '../frames.ts';
import { DEMO, root } from './support.ts';

const OPTIONS = ['AI paddle', 'Curves', 'Points', 'Grow', 'Shrink', 'Split', 'Wind', 'Muncher'];

const stat = (page, name) => page.locator(`[data-stat=${name}] .akp-value`);
const toggle = (page, name) => root(page).getByRole('button', { name, exact: true });

/** The centre of the player's paddle as the canvas shows it, from 0 at the top to 1. */
const shownPaddle = (page) =>
  page.locator('canvas').evaluate((canvas) => {
    const { width, height } = canvas;
    const { data } = canvas.getContext('2d').getImageData(width - width / 160, 0, 1, height);
    const rows = [...Array(height).keys()].filter((y) => data[4 * y + 1] > 200);
    return (rows[0] + rows.at(-1)) / 2 / height;
  });

async function open(page) {
  await holdFrames(page);
  await page.goto(`${DEMO}index.html?seed=7`);
  await expect(root(page)).toHaveAttribute('data-status', 'playing');
  await expect.poll(() => waitingFrames(page)).toBe(1);
}

async function hold(page, key, frames) {
  await page.keyboard.down(key);
  await runFrames(page, frames);
  await page.keyboard.up(key);
}

test('a whole game is played by keys: move, toggle, lose, restart, quit', async ({ page }) => {
  await open(page);
  await expect(root(page)).toBeFocused();

  await hold(page, 'ArrowDown', 12);
  expect(await shownPaddle(page)).toBeGreaterThan(0.7);
  await hold(page, 'ArrowUp', 40);
  expect(await shownPaddle(page)).toBeCloseTo(2.5 / 27, 1);

  for (const [index, name] of OPTIONS.entries()) {
    const wasOn = (await toggle(page, name).getAttribute('aria-pressed')) === 'true';
    await page.keyboard.press(`Digit${index + 1}`);
    await expect(toggle(page, name)).toHaveAttribute('aria-pressed', String(!wasOn));
    await expect(root(page).getByRole('img', { name, exact: true })).toHaveCount(wasOn ? 0 : 1);
  }

  const livesSeen = new Set();
  while ((await root(page).getAttribute('data-status')) === 'playing') {
    await runFrames(page, 10, 10);
    livesSeen.add(await stat(page, 'lives').textContent());
  }
  expect([...livesSeen]).toEqual(expect.arrayContaining(['2', '1', '0']));
  const score = await stat(page, 'score').textContent();
  expect(Number(score)).toBeGreaterThan(0);
  await expect(page.getByRole('dialog', { name: 'Game over' })).toContainText(score);

  await expect(root(page)).not.toHaveAttribute('data-akp-guarded');
  await page.keyboard.press('r');
  await expect(root(page)).toHaveAttribute('data-status', 'playing');
  await expect(stat(page, 'score')).toHaveText('0');
  await expect(stat(page, 'lives')).toHaveText('3');
  await expect(toggle(page, 'Grow')).toHaveAttribute('aria-pressed', 'true');

  await page.keyboard.press('q');
  await expect(page.getByRole('button', { name: 'New game' })).toBeFocused();
  await expect.poll(() => waitingFrames(page)).toBe(0);
});

test('the paddle follows the mouse', { tag: '@main' }, async ({ page }) => {
  await open(page);
  const { x, y, height } = await page.locator('canvas').boundingBox();
  await page.mouse.move(x + 100, y + height * 0.25);
  await runFrames(page, 20);
  expect(await shownPaddle(page)).toBeCloseTo(0.25, 1);
});

test('one click gives the basic game or everything, with the keyboard', async ({ page }) => {
  await open(page);
  for (const [preset, count] of [
    ['Basic game', 0],
    ['Everything on', OPTIONS.length + 1],
  ]) {
    await page.getByRole('button', { name: preset }).click();
    await expect(page.locator('.akp-toggle[aria-pressed=true]')).toHaveCount(count);
    await expect(root(page)).toHaveAttribute('data-status', 'playing');
    await expect(root(page)).toBeFocused();
  }
});
