/** The pages that a score server serves, and sites that use its copy of the widget. */
import { expect, test as base } from '@playwright/test';
import { JWT_SECRET } from '../../../server/test/support/customers.js';
import { DATABASES } from '../../../server/test/support/databases.js';
import { ADMIN_TOKEN, startServer } from '../../../server/test/support/server.js';
import { axeIn } from '../axe.ts';
import { holdFrames } from '../frames.ts';
import { addProbe } from '../probe.ts';

export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright needs the pattern.
  async server({}, provide) {
    const sqlite = await DATABASES[0].start();
    const db = await sqlite.create();
    const server = await startServer({ DATABASE_URL: db.url, JWT_SECRET });
    const asAdmin = (method, path, body?) =>
      server.call(method, path, { token: ADMIN_TOKEN, body });
    await provide({ ...server, db, asAdmin });
    await server.stop();
    await sqlite.remove();
  },

  /** Opens a page in a browser profile of its own. A script error or a breach of policy fails the test. */
  async newPage({ browser, server }, provide) {
    void server;
    const [contexts, problems] = [[], []];
    await provide(async (options = {}) => {
      contexts.push(
        await browser.newContext({ viewport: { width: 1100, height: 900 }, ...options }),
      );
      const page = await contexts.at(-1).newPage();
      page.on('pageerror', (error) => problems.push(error.message));
      page.on(
        'console',
        (line) => /Content Security/.test(line.text()) && problems.push(line.text()),
      );
      return page;
    });
    for (const context of contexts) await context.close();
    expect(problems).toEqual([]);
  },

  openConsole: ({ newPage, server }, provide) =>
    provide(async (options?) => {
      const page = await newPage(options);
      await page.goto(`${server.url}/admin/#token=${ADMIN_TOKEN}`);
      return page;
    }),

  /** A site's page with this markup. Its frames are held. */
  openSite: ({ newPage, baseURL }, provide) =>
    provide(async (html, options?) => {
      const page = await newPage(options);
      await holdFrames(page);
      await addProbe(page);
      await page.goto(`${baseURL}/test/browser/served/site.html?${new URLSearchParams({ html })}`);
      return page;
    }),
});

export const button = (scope, name) =>
  scope.getByRole('button', { name, exact: typeof name === 'string' });

export async function press(scope, ...names) {
  for (const name of names) await button(scope, name).first().click();
}

/** It first waits for effects, since one of them starts the game's loop. */
export const runFrames = (page, frames = 8) =>
  page.evaluate(async (count) => {
    await window.probe.settle();
    window.heldFrames.run(count, 4);
  }, frames);

/** Runs held frames until the game has ended. */
export async function playOut(page) {
  const root = page.locator('[data-game][data-status]:not([data-game=leaderboard])').last();
  await expect(root).toHaveAttribute('data-status', 'playing');
  await expect(async () => {
    await runFrames(page, 20);
    expect(await root.getAttribute('data-status')).toBe('over');
  }).toPass({ intervals: [0] });
  await expect(root).not.toHaveAttribute('data-akp-guarded');
}

/** Passes axe, and does not scroll sideways. SHOTS names a folder for a picture of it. */
export async function expectSound(page, name) {
  if (process.env.SHOTS)
    await page.screenshot({ path: `${process.env.SHOTS}/${name}.png`, fullPage: true });
  const { violations } = await axeIn(page).analyze();
  expect(violations.map(({ id, nodes }) => [name, id, nodes[0].html])).toEqual([]);
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
  ).toBeLessThanOrEqual(0);
}
