import { expect } from '@playwright/test';
import { holdBack, MAX_SHIFT, shiftOnRelease } from '../browser/shift.ts';
import { createProject, htmlPage, REACT_19, writeFiles } from './support/project.ts';
import { playFromPoster, seeGameRun, test, watchComplaints } from './support/seeGameRun.ts';
import { serve } from './support/serve.ts';
import { shell } from './support/shell.ts';
import { guide, headersOf, readme } from './support/snippets.ts';

let folder: string;

test.beforeAll(async () => {
  folder = await createProject(REACT_19);
  // The copied folder must be all that the page needs.
  await shell(folder, `${guide.copyWidget.trim()} && rm -r node_modules`);
  writeFiles(folder, {
    'readme.html': htmlPage(readme.html),
    'game.html': htmlPage(guide.html),
    'framed.html': htmlPage(guide.iframe),
    'box.css': guide.policyStyles,
    'strict.html': htmlPage(
      `<link rel="stylesheet" href="box.css">${guide.html.replace(/style="[^"]*"/, '')}<p>After</p>`,
    ),
    'sized.html': htmlPage(guide.sizing),
  });
});

test('the README’s two lines run on a plain page', async ({ page }) => {
  await page.goto(`${await serve(folder)}/readme.html`);
  await seeGameRun(page);
});

test('the guide’s tag and stylesheet run under its content security policy, with no shift', async ({
  page,
}) => {
  const site = await serve(folder, headersOf(guide.policyHeader));
  const release = await holdBack(page, '**/arkapong.js');
  const response = await page.goto(`${site}/strict.html`, { waitUntil: 'commit' });
  expect(response?.headers()).toHaveProperty('content-security-policy');
  expect(await shiftOnRelease(page, release)).toBeLessThanOrEqual(MAX_SHIFT);
  await seeGameRun(page);
});

test('a poster from another origin plays under a policy that names only that origin', async ({
  page,
}) => {
  const cdn = await serve(folder, headersOf(guide.corsHeader));
  writeFiles(folder, {
    'cdn.html': htmlPage(`<script type="module" src="${cdn}/arkapong/arkapong.js"></script>
      <arkapong-game loading="click"></arkapong-game>`),
  });
  const policy = `default-src 'self'; script-src ${cdn}; require-trusted-types-for 'script'`;
  await page.goto(`${await serve(folder, { 'Content-Security-Policy': policy })}/cdn.html`);
  await playFromPoster(page);
});

test('a sandboxed iframe runs the game, and may use full screen, gamepads and downloads', async ({
  page,
}) => {
  await page.goto(`${await serve(folder, headersOf(guide.corsHeader))}/framed.html`);
  const frame = page.frameLocator('iframe');
  await seeGameRun(page, frame);
  await frame.getByRole('button', { name: 'Settings' }).click();
  await expect(frame.getByText('stores nothing')).toBeAttached();
  await expect(frame.getByText('Saving on this device failed')).toHaveCount(0);
  const rights = await frame.locator('body').evaluate(() => ({
    origin: window.origin,
    fullscreen: document.fullscreenEnabled,
    gamepads: Array.isArray(navigator.getGamepads()),
  }));
  expect(rights).toEqual({ origin: 'null', fullscreen: true, gamepads: true });

  // As Save as a file does it.
  const download = page.waitForEvent('download');
  await frame.locator('body').evaluate(() => {
    const href = URL.createObjectURL(new Blob(['akp']));
    Object.assign(document.createElement('a'), { href, download: 'replay.txt' }).click();
  });
  expect((await download).suggestedFilename()).toBe('replay.txt');
});

test('a sandboxed iframe stays empty without the CORS header', async ({ context }) => {
  const page = await context.newPage();
  const complaints = watchComplaints(page);
  await page.goto(`${await serve(folder)}/framed.html`);
  await expect.poll(() => complaints.join()).toContain('Access-Control-Allow-Origin');
  await expect(page.frameLocator('iframe').locator('[data-game]')).toHaveCount(0);
});

test('a game that is given a size fits it, and its arena keeps its shape', async ({ page }) => {
  const site = await serve(folder);
  const shapeOfArena = () =>
    page.locator('canvas').evaluate((canvas) => canvas.clientWidth / canvas.clientHeight);
  await page.goto(`${site}/game.html`);
  await seeGameRun(page);
  const usualShape = await shapeOfArena();

  await page.goto(`${site}/sized.html`);
  await seeGameRun(page);
  expect(await page.locator('[data-game]').boundingBox()).toMatchObject({
    width: 480,
    height: 320,
  });
  expect(await shapeOfArena()).toBeCloseTo(usualShape, 1);
});
