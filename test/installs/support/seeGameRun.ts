import { test as base, expect, type FrameLocator, type Page } from '@playwright/test';

/** Gathers the page's errors and warnings, and any request that leaves its server. */
export function watchComplaints(page: Page) {
  const complaints: string[] = [];
  page.on('pageerror', (error) => complaints.push(String(error)));
  page.on('console', (message) => {
    // The browser's own remark on its emulated GPU, when a test reads pixels.
    if (/GL Driver Message .* GPU stall due to ReadPixels/.test(message.text())) return;
    if (['error', 'warning'].includes(message.type())) complaints.push(message.text());
  });
  page.on('request', (request) => {
    if (new URL(request.url()).hostname !== '127.0.0.1') complaints.push(request.url());
  });
  return complaints;
}

/** A test that fails if its page complains of anything. */
export const test = base.extend({
  async page({ page }, provide) {
    const complaints = watchComplaints(page);
    await provide(page);
    expect(complaints).toEqual([]);
  },
});

/** The game is styled, draws a moving picture and answers a key. It is left paused. */
export async function seeGameRun(page: Page, within: Page | FrameLocator = page) {
  const game = within.locator('[data-game]');
  await expect(game).toHaveCSS('display', 'flex');
  await expect(game).not.toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');

  const canvas = game.locator('canvas');
  await expect(canvas).toBeVisible();
  const pictures = new Set<string>();
  const look = () => canvas.evaluate((element: HTMLCanvasElement) => element.toDataURL());
  // A blank canvas, a resized one and a still picture make three.
  await expect.poll(async () => pictures.add(await look()).size).toBeGreaterThan(3);

  // With its clock stopped, the game cannot be lost while a slow machine gets to the key.
  await game.evaluate(() => void (window.requestAnimationFrame = () => 0));
  await canvas.click();
  await expect(game).toHaveAttribute('data-status', 'playing');
  await page.keyboard.press('p');
  await expect(game).toHaveAttribute('data-status', 'paused');
}

/** Nothing but the first script is fetched until the poster is pressed, and that starts the game. */
export async function playFromPoster(page: Page) {
  const poster = page.getByRole('button', { name: 'Arkapong Play' });
  await expect(poster).toBeVisible();
  const scripts = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .map(({ name }) => name)
      .filter((name) => name.endsWith('.js')),
  );
  expect(scripts.filter((name) => /shared|preset/.test(name))).toEqual([]);
  await poster.click();
  await expect(page.locator('[data-game]')).toHaveAttribute('data-status', /playing|over/);
}
