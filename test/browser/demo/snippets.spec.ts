import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { unzipSync } from 'fflate';
import { holdFrames } from '../frames.ts';
import { DEMO, follow, pick, press, queryOf, root } from './support.ts';

const BOX = "style={{ height: 'min(560px, 90svh)', }}";

test.use({ viewport: { width: 640, height: 640 }, serviceWorkers: 'block' });
test.beforeEach(({ context }) => holdFrames(context));

test(
  'a site owner’s choices show in the game and in the copied code',
  { tag: '@main' },
  async ({ page, context }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    const copied = async () => {
      await pick(page, 'Code', 'Copy the code');
      await expect(page.getByRole('button', { name: 'Copied' })).toBeVisible();
      return page.evaluate(() => navigator.clipboard.readText());
    };
    await page.goto(DEMO);
    await pick(page, 'Presets', 'Basic game');
    await press(page, 'Wind');
    await pick(page, 'Theme', 'Light');
    await pick(page, 'Difficulty', 'Hard');
    await expect(root(page)).toHaveAttribute('data-akp-theme', 'light');

    expect((await copied()).replace(/\s+/g, ' ')).toContain(
      `return ( <Arkapong theme="light" difficulty="hard" modes="all" defaultOptions={{ windBlock: true, }} ${BOX} /> );`,
    );
    await pick(page, 'Code', 'HTML');
    expect(await copied()).toContain(
      '<arkapong-game loading="lazy" style="display: block; height: min(560px, 90svh)"\n  game="arkapong" theme="light" difficulty="hard" modes="all" options="windBlock">',
    );
  },
);

test('what is changed in the game itself shows in the code and the address', async ({ page }) => {
  await page.goto(`${DEMO}?game=roll-a-ball&code=html`);
  for (const name of ['3', 'Settings', 'Terminal', 'Easy', 'Back']) await press(page, name);
  await expect(page.locator('pre')).toContainText(
    'game="roll-a-ball" theme="terminal" difficulty="easy" modes="all" players="3">',
  );
  await press(page, 'Modes');
  await root(page)
    .getByRole('button', { name: /^Party/ })
    .click();
  await expect(page.locator('pre')).toContainText('mode="party"');
  expect(queryOf(page)).toContain('mode=party&theme=terminal&difficulty=easy');

  await press(page, '2');
  await expect(page.locator('pre')).toContainText('players="2"');

  await page.goBack();
  await expect(page.locator('pre')).not.toContainText('party');
  await pick(page, 'Theme', 'Dark');
  await expect(root(page)).toHaveAttribute('data-akp-theme', 'dark');
});

test('a mode has only the choices that it heeds', async ({ page }) => {
  await page.goto(`${DEMO}?mode=daily&difficulty=hard&seed=7&code=html`);
  await expect(page.locator('pre')).toContainText('game="arkapong" mode="daily" modes="all">');
  await expect(page.getByRole('group', { name: /Presets|Difficulty/ })).toHaveCount(0);
  await pick(page, 'Mode', 'Versus');
  await expect(page.locator('pre')).toContainText(/seed="7".*windBlock/);
  await expect(root(page).getByRole('button', { name: 'AI paddle' })).toBeDisabled();
  await press(page, 'Wind');
  await expect(page.locator('pre')).not.toContainText('windBlock');
});

test('choices follow from game to game, and each game adds its own', async ({ page }) => {
  await page.goto(`${DEMO}?game=maze-chase&theme=light&level=5`);
  await expect(page.locator('pre')).toContainText(
    `<MazeChase theme="light" modes="all" level={5} ${BOX} />`,
  );
  await follow(page, 'Roll a Ball');
  await expect(page.locator('pre')).toContainText(`<RollABall theme="light" modes="all" ${BOX} />`);
});

test('the HTML snippet and the download give the game that is on screen', async ({ page }) => {
  await page.goto(`${DEMO}?game=maze-chase&code=html&lang=de&theme=light&only`);
  await pick(page, 'Modus', 'Training');
  await pick(page, 'Layout', 'Kompakt');
  await pick(page, 'Für Spieler gesperrt', 'Schwierigkeit');
  const snippet = await page.locator('pre').textContent();
  expect(snippet).toContain('mode="practice" theme="light" layout="compact" locked="difficulty"');
  // The game sleeps while it is far off screen.
  await root(page).scrollIntoViewIfNeeded();
  await expect(root(page)).toContainText('Training');
  const shown = await root(page).textContent();

  const download = page.waitForEvent('download');
  await page.locator('a[href$=".zip"]').click();
  const files = unzipSync(readFileSync(await (await download).path()));
  await page.route('/site/**', (route) => {
    const file = files[route.request().url().split('/site/')[1]];
    return route.fulfill(
      file
        ? { contentType: 'text/javascript', body: Buffer.from(file) }
        : { contentType: 'text/html', body: `<!doctype html>${snippet}` },
    );
  });
  await page.goto('/site/page.html');
  await expect(root(page)).toHaveAttribute('data-akp-theme', 'light');
  await expect(root(page)).toHaveText(shown);
});

test('the arcade’s snippet is that of the game on screen', async ({ page }) => {
  await page.goto(`${DEMO}?game=arcade`);
  await expect(page.locator('pre')).toContainText('<Arcade');
  await press(page, 'Maze Chase');
  await expect(page.locator('pre')).toContainText('<MazeChase');
  await pick(page, 'Code', 'HTML');
  await expect(page.locator('pre')).toContainText('game="maze-chase"');
});

test('each example has its snippet and its guide, and the Snake plays', async ({ page }) => {
  await page.goto(DEMO);
  const cards = page.getByRole('article');
  await expect(cards.locator('code')).toContainText([
    'board="cup"',
    '<arkapong-gallery',
    'defineGame',
  ]);
  for (const guide of await cards.getByRole('link', { name: 'Read the guide' }).all())
    expect((await page.request.get(DEMO + (await guide.getAttribute('href')))).ok()).toBe(true);
  await follow(page, 'Try it');
  await press(page, 'New game');
  await expect(page.locator('[data-game=snake]')).toHaveAttribute('data-status', 'playing');
  expect(queryOf(page)).toBe('?example=snake');
});
