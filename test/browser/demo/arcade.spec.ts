import { expect, test } from '@playwright/test';
import { axeIn } from '../axe.ts';
import { holdFrames } from '../frames.ts';
import { DEMO, press, root } from './support.ts';

test.use({ viewport: { width: 640, height: 640 }, serviceWorkers: 'block' });

const HOSTS = {
  component: (page) => page.goto(`${DEMO}?game=arcade`),
  async widget(page) {
    const body = `<!doctype html><html lang="en"><title>Host</title>
      <script type="module" src="/dist/widget/arkapong.js"></script>
      <arkapong-game game="arcade" auto-focus></arkapong-game>`;
    await page.route('/host', (route) => route.fulfill({ contentType: 'text/html', body }));
    await page.goto('/host');
  },
};

for (const [name, open] of Object.entries(HOSTS)) {
  test.describe(`the arcade as a ${name}`, () => {
    test.beforeEach(({ context }) => holdFrames(context));

    test('opens each game and comes back, with one set of settings and one music', async ({
      page,
    }) => {
      await page.addInitScript(() => {
        window.audioContexts = [];
        window.AudioContext = class extends AudioContext {
          constructor() {
            super();
            window.audioContexts.push(this);
          }
        };
      });
      await open(page);
      await press(page, 'Settings');
      await press(page, 'Light');
      await press(page, 'Back');
      expect(
        (await axeIn(page).include('[data-game], arkapong-game').analyze()).violations,
      ).toEqual([]);

      for (const [title, id] of [
        ['Maze Chase', 'maze-chase'],
        ['Arkapong', 'arkapong'],
        ['Roll a Ball', 'roll-a-ball'],
      ]) {
        await press(page, title);
        await expect(root(page)).toHaveAttribute('data-game', id);
        await expect(root(page)).toHaveAttribute('aria-label', title);
        await expect(root(page)).toHaveAttribute('data-akp-theme', 'light');
        await expect(page.locator('[data-game]:focus-within')).toHaveCount(1);
        await press(page, 'All games');
        await expect(root(page)).toHaveAttribute('data-game', 'arcade');
      }
      const states = () => page.evaluate(() => window.audioContexts.map(({ state }) => state));
      await expect.poll(states).toEqual(['running']);
    });

    test('fetches a game only when it is chosen, and says so if that fails', async ({ page }) => {
      const scripts = [];
      page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response));
      await open(page);
      await expect(root(page).getByRole('button', { name: 'Maze Chase' })).toBeVisible();
      const texts = await Promise.all(scripts.map((script) => script.text()));
      expect(texts.join()).toContain('All games');
      expect(texts.join()).not.toMatch(/Gather the sparks|Grab the cubes/);

      await page.route('**/*.js', (route) => route.abort());
      await press(page, 'Maze Chase');
      await expect(page.locator('.akp-notice')).toHaveText('The game did not load');
      await page.unroute('**/*.js');
      await root(page).getByRole('button', { name: 'Maze Chase Try again' }).click();
      await expect(root(page)).toHaveAttribute('data-game', 'maze-chase');
    });
  });
}
