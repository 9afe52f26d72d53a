import { expect, test } from '@playwright/test';
import { GAMES } from '../../games.ts';
import { holdFrames } from '../frames.ts';
import { DEMO, root } from './support.ts';

test.use({ hasTouch: true, isMobile: true });

const PHONES = [
  [390, 844],
  [375, 553],
  [844, 390],
  [667, 331],
];

for (const { id } of GAMES) {
  test(`${id} fills a phone’s screen either way up, with a way out`, async ({ page }) => {
    await holdFrames(page);
    await page.setViewportSize({ width: 390, height: 844 });
    await page.goto(`${DEMO}index.html?game=${id}`);
    const game = root(page);
    for (const [width, height] of PHONES) {
      await page.setViewportSize({ width, height });
      const box =
        width < height
          ? { x: 0, y: 30, width, height: height - 30 }
          : { x: 36, y: 0, width: width - 36, height };
      await expect.poll(() => game.boundingBox()).toEqual(box);
    }
    await expect(page.getByRole('navigation')).toBeHidden();
    await page.getByRole('button', { name: 'Exit' }).tap();
    await expect(page.getByRole('navigation')).toBeVisible();
    await page.getByRole('button', { name: 'Fill the screen' }).tap();
    await expect.poll(() => game.boundingBox()).toMatchObject({ y: 0, height: 331 });
  });
}
