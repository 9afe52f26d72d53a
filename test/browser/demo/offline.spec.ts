import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, test } from '@playwright/test';
import { GAMES } from '../../../src/games.ts';
import { holdFrames } from '../frames.ts';
import { DEMO, follow, press, root, untilStored } from './support.ts';

test.use({ viewport: { width: 640, height: 640 } });
test.beforeEach(({ context }) => holdFrames(context));

/** A site of its own for the built demo. `answer` sees each request first. */
async function hostDemo(baseURL, answer) {
  const host = createServer(async ({ url }, response) => {
    if (answer(url, response)) return;
    const file = await fetch(baseURL + DEMO + url.slice(1));
    response.writeHead(file.status, { 'content-type': file.headers.get('content-type') ?? '' });
    response.end(Buffer.from(await file.arrayBuffer()));
  });
  await once(host.listen(0, '127.0.0.1'), 'listening');
  const stop = () => host.close().closeAllConnections();
  return { url: `http://127.0.0.1:${host.address().port}/`, stop };
}

test('after one visit, the whole site works with its host gone', async ({ page, baseURL }) => {
  const host = await hostDemo(baseURL, () => false);
  await page.goto(host.url);
  await untilStored(page).finally(host.stop);

  for (const { id } of GAMES) {
    await page.goto(`${host.url}index.html?game=${id}`);
    await expect(root(page)).toHaveAttribute('data-game', id);
    // A canvas has the default size until its game has drawn on it.
    await expect(page.locator('.akp-canvas canvas')).toHaveAttribute('width', /^(?!300$)/);
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
  await follow(page, 'Level editor');
  await expect(page.getByRole('application', { name: 'The grid' })).toBeVisible();
  await follow(page, 'Manual');
  await page.getByRole('main').locator('a[href="api.html"]').first().click();
  await expect(page.getByRole('heading', { name: 'Props' })).toBeVisible();

  await page.goto(`${host.url}?game=maze-chase&lang=es&code=html`);
  await expect(root(page).getByRole('button', { name: 'Ajustes' })).toBeVisible();
  const download = page.waitForEvent('download');
  await page.locator('a[href$=".zip"]').click();
  expect(await (await download).failure()).toBeNull();
});

test('on a first visit, the arcade opens a game after the network has gone', async ({
  page,
  context,
}) => {
  await page.goto(`${DEMO}?game=arcade`);
  await untilStored(page);
  await context.setOffline(true);
  await press(page, 'Maze Chase');
  await expect(root(page)).toHaveAttribute('data-game', 'maze-chase');
});

test('it opens a second time on a host that redirects index.html', async ({ page, baseURL }) => {
  const host = await hostDemo(
    baseURL,
    (url, response) => url === '/index.html' && response.writeHead(308, { location: '/' }).end(),
  );
  await page.goto(host.url);
  await untilStored(page).finally(host.stop);
  expect((await page.reload()).fromServiceWorker()).toBe(true);
  await expect(root(page)).toHaveAttribute('data-game', 'arkapong');
});

test('a visitor with the released worker moves over, and loses nothing else', async ({
  page,
  context,
  baseURL,
}) => {
  const worker = readFileSync(new URL('releasedWorker.txt', import.meta.url), 'utf8');
  let oldFiles = {
    '/': [
      'text/html',
      `<h1>Old</h1><script>navigator.serviceWorker.register('./offline.js')</script>`,
    ],
    '/offline.js': ['text/javascript', `const CACHE = '1', FILES = ['./'];\n${worker}`],
  };
  const host = await hostDemo(baseURL, (url, response) => {
    const [type, body] = oldFiles[url] ?? [];
    return body && response.writeHead(200, { 'content-type': type }).end(body);
  });
  try {
    await page.goto(host.url);
    await untilStored(page);
    await page.evaluate(() => caches.open('the site’s own').then(() => {}));

    oldFiles = {};
    await page.reload();
    await expect(page.getByRole('heading')).toHaveText('Old');
    const isWaiting = async () => !!(await navigator.serviceWorker.ready).waiting;
    await expect.poll(() => page.evaluate(isWaiting)).toBe(true);
  } finally {
    host.stop();
  }

  await page.close();
  await expect(async () => {
    const later = await context.newPage();
    await later.goto(host.url);
    const seen = await later.evaluate(async () => [document.title, ...(await caches.keys())]);
    await later.close();
    expect(seen).toEqual(['Arkapong', 'the site’s own', expect.stringMatching(/^workbox/)]);
  }).toPass();
});

test('Chromium finds its manifest fit to install', async ({ page, context }) => {
  await page.goto(DEMO);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  // A test's browser context is private, and nothing installs from there.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  expect((await devtools.send('Page.getAppManifest')).errors).toEqual([]);
});
