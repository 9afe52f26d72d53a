/** examples/snake as its reader meets it: outside the checkout, on the two tarballs. */
import { cpSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { projectRoot } from '../../scripts/setup.js';
import { tarball } from './support/project.ts';
import { serve } from './support/serve.ts';
import { shell } from './support/shell.ts';
import { startServer } from './support/startServer.ts';

let folder, server, site;

test.beforeAll(async () => {
  folder = mkdtempSync(join(process.env.INSTALLS_FOLDER, 'snake-'));
  cpSync(join(projectRoot, 'examples/snake'), folder, { recursive: true });
  const serverSource = join(process.env.INSTALLS_FOLDER, 'repository/server');
  await shell(serverSource, `npm pack --pack-destination '${folder}'`);
  await shell(folder, `npm install --include=dev '${tarball()}' ./arkapong-server-*.tgz`);
  server = await startServer(folder, (port) => `env PORT=${port} node server.js`);
  await shell(folder, `VITE_SERVER=${server.url} npm run build`);
  site = `${await serve(join(folder, 'dist'))}/index.html`;
});
test.afterAll(() => server?.stop());

const press = (page, name) => page.getByRole('button', { name, exact: true }).first().click();
const rootOf = (page) => page.locator('[data-game=snake]');

test('its own test passes', async () => {
  expect(await shell(folder, 'npm test')).toMatch(/pass 1/);
});

/** Where the apple is, read from the canvas as a player would. */
function findApple() {
  const canvas = document.querySelector('.akp-canvas canvas');
  const cell = canvas.width / 24;
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  for (let y = 0; y < 16; y++) {
    for (let x = 0; x < 24; x++) {
      const at = 4 * (Math.floor((y + 0.5) * cell) * canvas.width + Math.floor((x + 0.5) * cell));
      if (data[at] > 200 && data[at + 1] < 150) return { x, y };
    }
  }
}

/** The ticks of one move, on normal. */
const MOVE = 7;

/** Holds the page's frames, and gives what plays so many ticks. */
async function holdFrames(page) {
  await page.addInitScript(() => {
    const waiting = new Map();
    let [count, time] = [0, 0];
    window.requestAnimationFrame = (callback) => (waiting.set(++count, callback), count);
    window.cancelAnimationFrame = (id) => waiting.delete(id);
    window.playTicks = (ticks) => {
      for (let tick = 0; tick < ticks; tick++) {
        time += 1000 / 60;
        for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(time);
      }
    };
  });
  return (ticks) => page.evaluate((ticks) => window.playTicks(ticks), ticks);
}

test('it is played by keys, saved, continued, ranked and watched', async ({ page }) => {
  const play = await holdFrames(page);
  const go = async (key, moves) => {
    if (moves > 0) await page.keyboard.press(key).then(() => play(MOVE * moves));
  };
  await page.goto(site);
  await expect(rootOf(page)).toContainText('Ranked');
  await press(page, 'New game');
  await expect(rootOf(page)).toHaveAttribute('data-status', 'playing');
  await play(MOVE);

  // The head is at 6, 8. It goes to the apple's row by way of a column that the apple is not in.
  const apple = await page.evaluate(findApple);
  const column = apple.x === 7 ? 8 : 7;
  await go('ArrowRight', column - 6);
  if (apple.y === 8 && apple.x < column) {
    for (const [key, moves] of [
      ['Up', 1],
      ['Left', column - apple.x],
      ['Down', 1],
    ])
      await go(`Arrow${key}`, moves);
  } else {
    await go(apple.y < 8 ? 'ArrowUp' : 'ArrowDown', Math.abs(apple.y - 8));
    await go(apple.x < column ? 'ArrowLeft' : 'ArrowRight', Math.abs(apple.x - column));
  }
  await expect(page.locator('[data-stat=score]')).toContainText(/[1-9]/);

  await page.keyboard.press('p');
  await press(page, 'Save and quit');
  await press(page, 'Yes');
  await page.reload();
  await page.getByRole('button', { name: /^Continue/ }).click();
  await expect(rootOf(page)).toHaveAttribute('data-status', 'playing');
  await expect(page.locator('[data-stat=score]')).toContainText(/[1-9]/);

  await expect(async () => {
    await play(30);
    await expect(rootOf(page)).toHaveAttribute('data-status', 'over', { timeout: 500 });
  }).toPass({ intervals: [0] });
  await expect(rootOf(page)).not.toHaveAttribute('data-akp-guarded');
  await page
    .getByRole('group', { name: /^Send your scores/ })
    .getByRole('button', { name: 'Yes' })
    .click();
  const rows = async () =>
    (await (await fetch(`${server.url}/v1/boards/snake.classic.normal`)).json()).rows;
  await expect.poll(rows).toMatchObject([{ rank: 1, score: expect.any(Number) }]);

  await press(page, 'Watch');
  await expect(page.getByRole('group', { name: 'Replay' }).getByRole('slider')).toBeVisible();
});

test('it joins the arcade', async ({ page }) => {
  await page.goto(`${site}?arcade`);
  await expect(page.locator('.akp-poster')).toHaveText(['Maze Chase', 'Snake']);
  await press(page, 'Snake');
  await press(page, 'New game');
  await page.keyboard.press('ArrowUp');
  await expect(rootOf(page)).toHaveAttribute('data-status', 'over');
});
