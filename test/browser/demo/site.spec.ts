import { expect, test } from '@playwright/test';
import { holdFrames } from '../frames.ts';

// Not the server's root, so these also show that the build works under any base path.
const DEMO = '/build/demo/';
const TITLES = { arkapong: 'Arkapong', 'maze-chase': 'Maze Chase', 'roll-a-ball': 'Roll a Ball' };

const root = (page) => page.locator('[data-game]');
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

test.use({ viewport: { width: 640, height: 640 } });
test.beforeEach(({ context }) => holdFrames(context));

test('once opened, every game’s link works offline', async ({ page, context }) => {
  await page.goto(DEMO);
  await expect(root(page)).toHaveAttribute('data-game', 'arkapong');
  await page.evaluate(() => navigator.serviceWorker.ready);
  await context.setOffline(true);

  for (const [id, title] of Object.entries(TITLES).reverse()) {
    await page.getByRole('link', { name: title }).click();
    await expect(root(page)).toHaveAttribute('data-game', id);
    // A canvas has the default size until its game has drawn on it.
    await expect(page.locator('.akp-canvas canvas')).toHaveAttribute('width', /^(?!300$)/);
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
});

test('Chromium finds its manifest fit to install', async ({ page, context }) => {
  await page.goto(DEMO);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  // A test's browser context is private, and nothing installs from there.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  expect((await devtools.send('Page.getAppManifest')).errors).toEqual([]);
});

test('a site owner’s choices show in the game and in the copied code', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const copied = async () => {
    await press(page, 'Copy the code');
    await expect(page.getByRole('button', { name: 'Copied' })).toBeVisible();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await page.goto(DEMO);
  for (const name of ['Basic game', 'Wind', 'light', 'hard']) await press(page, name);
  await expect(root(page)).toHaveAttribute('data-akp-theme', 'light');

  expect(await copied()).toContain(
    '<Arkapong theme="light" difficulty="hard" defaultOptions={{ windBlock: true }} />',
  );
  await press(page, 'HTML');
  expect(await copied()).toContain(
    '<arkapong-game game="arkapong" theme="light" difficulty="hard" options="windBlock">',
  );
});
