import { once } from 'node:events';
import { createServer } from 'node:http';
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

test('on a first visit, the arcade opens a game after the network has gone', async ({
  page,
  context,
}) => {
  await page.goto(`${DEMO}?game=arcade`);
  await expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
  await context.setOffline(true);
  await press(page, 'Maze Chase');
  await expect(root(page)).toHaveAttribute('data-game', 'maze-chase');
});

test('it opens a second time on a host that redirects index.html', async ({ page, baseURL }) => {
  const host = createServer(async ({ url }, response) => {
    if (url === '/index.html') return response.writeHead(308, { location: '/' }).end();
    const file = await fetch(baseURL + DEMO + url.slice(1));
    response.writeHead(file.status, { 'content-type': file.headers.get('content-type') ?? '' });
    response.end(Buffer.from(await file.arrayBuffer()));
  });
  await once(host.listen(0, '127.0.0.1'), 'listening');
  try {
    await page.goto(`http://127.0.0.1:${host.address().port}/`);
    await page.evaluate(() => navigator.serviceWorker.ready);
    expect((await page.reload()).fromServiceWorker()).toBe(true);
    await expect(root(page)).toHaveAttribute('data-game', 'arkapong');
  } finally {
    host.close();
  }
});

test('a game that does not load says so, and leaves the links', async ({ page }) => {
  await page.route('**/maze-chase-*.js', (route) => route.abort());
  await page.goto(`${DEMO}?game=maze-chase`);
  await expect(page.getByRole('alert')).toContainText('did not load');
  await page.getByRole('link', { name: 'Arkapong' }).click();
  await expect(root(page)).toHaveAttribute('data-game', 'arkapong');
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

  expect((await copied()).replace(/\s+/g, ' ')).toContain(
    'return ( <Arkapong modes="all" theme="light" difficulty="hard" defaultOptions={{ windBlock: true, }} /> );',
  );
  await press(page, 'HTML');
  expect(await copied()).toContain(
    '<arkapong-game game="arkapong" modes="all" theme="light" difficulty="hard" options="windBlock">',
  );
});

test('choices follow from game to game, and each game adds its own', async ({ page }) => {
  const code = page.locator('pre');
  await page.goto(`${DEMO}?game=Maze-Chase&theme=Light&difficulty=silly`);
  for (const name of ['hard', '5']) await press(page, name);
  await expect(page.locator('[data-stat$=level] .akp-value')).toHaveText('5');
  await expect(code).toContainText(
    '<MazeChase modes="all" theme="light" difficulty="hard" level={5} />',
  );

  await page.getByRole('link', { name: 'Roll a Ball' }).click();
  await expect(root(page)).toHaveAttribute('data-game', 'roll-a-ball');
  for (const name of ['3', 'HTML']) await press(page, name);
  await expect(code).toContainText(
    'game="roll-a-ball" modes="all" theme="light" difficulty="hard" players="3"',
  );
});
