/** Measures how far a page shifts when a game's script comes late. */
import { expect } from '@playwright/test';

export const MAX_SHIFT = 0.01;

export const SCREENS = {
  'a phone': { width: 360, height: 640 },
  'a phone on its side': { width: 844, height: 390 },
  'a desktop': { width: 1280, height: 800 },
};

/** Holds the requests that match. Returns what lets them through. */
export async function holdBack(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.fallback()));
  return release;
}

/** Lets the browser paint. It does not use animation frames, which a test may hold. */
const paint = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) {
      await new Promise((resolve) => {
        const observer = new IntersectionObserver(() => resolve(observer.disconnect()));
        observer.observe(document.documentElement);
      });
    }
  });

/** The sum of the layout shifts from when a page with a paragraph is painted until its game is drawn. */
export async function shiftOnRelease(page, release) {
  await expect(page.locator('p').last()).toBeAttached();
  await paint(page);
  await page.evaluate(() => {
    window.shift = 0;
    new PerformanceObserver((list) =>
      list.getEntries().forEach(({ value }) => (window.shift += value)),
    ).observe({ type: 'layout-shift' });
  });
  await release();
  await expect(page.locator('.akp-canvas canvas[width]')).toBeAttached();
  await paint(page);
  return page.evaluate(() => window.shift);
}
