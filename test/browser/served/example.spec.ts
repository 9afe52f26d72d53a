/** examples/contest, on the packages that the server has installed. */
import { spawn } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { projectRoot } from '../../../scripts/setup.js';
import { end } from '../../../server/test/support/scratch.js';
import { holdFrames } from '../frames.ts';
import { addProbe } from '../probe.ts';
import { expectSound, press, runFrames } from './support.ts';

function copyExample() {
  const folder = mkdtempSync(join(tmpdir(), 'shop-'));
  for (const name of ['package.json', 'shop.js', 'page.js'])
    cpSync(join(projectRoot, 'examples/contest', name), join(folder, name));
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(join(projectRoot, 'server'), join(folder, 'node_modules/arkapong-server'));
  for (const name of ['express', 'jose', 'standardwebhooks'])
    symlinkSync(join(projectRoot, 'server/node_modules', name), join(folder, 'node_modules', name));
  return folder;
}

test('a customer signs in and enters, and the shop hears of it', async ({ page }) => {
  const folder = copyExample();
  const shop = spawn(process.execPath, ['shop.js'], {
    cwd: folder,
    env: { PORT: '0', SHOP_PORT: '0' },
  });
  let output = '';
  for (const stream of [shop.stdout, shop.stderr]) stream.on('data', (data) => (output += data));
  try {
    await expect.poll(() => output).toContain('console is at');
    const [url] = /http\S+/.exec(output);
    await holdFrames(page);
    await addProbe(page);
    await page.goto(url);
    await expect(page.getByText('Sign in to this site to enter.')).toBeVisible();
    await press(page, 'Sign in as Lemon Lover');
    await expect(page.getByText('5 attempts left today')).toBeVisible();
    await expectSound(page, 'shop');
    await press(page, 'Play', 'Yes, play');
    await expect(page.locator('[data-status=playing]')).toBeVisible();
    // It follows the ball until it has a point. The server takes no game that runs ahead of its clock,
    // so the wait between two frames is as long as a frame.
    const game = page.locator('arkapong-game');
    await expect(async () => {
      const { balls, rows, score } = await game.evaluate((element) => element.getState());
      const { x, y, width, height } = await game.locator('canvas').first().boundingBox();
      // Where the ball will be in the middle of the frame.
      const aim = balls[0] ? balls[0].y + balls[0].vy / 8 : 0;
      await page.mouse.move(x + width / 2, y + height * Math.min(Math.max(aim / rows, 0.01), 0.99));
      await runFrames(page, 1);
      expect(score).toBeGreaterThan(0);
    }).toPass({ intervals: [250] });
    await page.keyboard.press('p');
    await expect
      .poll(async () => (await fetch(url)).text())
      .toContain('score.accepted · customer-1 · Lemon Lover');
  } finally {
    await end(shop, 'SIGKILL');
    rmSync(folder, { recursive: true });
  }
});
