/** The score server as its owner meets it: from its tarball, and beside the demo. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { projectRoot } from '../../scripts/setup.js';
import { end, freePort, printed } from '../../server/test/support/scratch.js';
import { clientOf } from '../../server/test/support/server.js';
import { createRecorder } from '../../src/replay.ts';
import { sampleWith } from '../manual.ts';
import { createProject, writeFiles } from './support/project.ts';
import { serve } from './support/serve.ts';
import { shell } from './support/shell.ts';
import { startServer } from './support/startServer.ts';

// They all build server/dist.
test.describe.configure({ mode: 'default' });

const newFolder = () => mkdtempSync(join(process.env.INSTALLS_FOLDER, 'server-'));

test('its tarball takes a score outside the checkout, and stops on SIGTERM', async () => {
  const folder = newFolder();
  await shell(join(projectRoot, 'server'), `npm pack --pack-destination '${folder}'`);
  writeFiles(folder, { 'package.json': '{}' });
  await shell(folder, sampleWith('docs/guides/server.md', 'npm install'));
  const start = (command) => startServer(folder, (port) => `env PORT=${port} ${command}`);
  // A clean stop is what empties SQLite's log.
  const logSize = () =>
    statSync(join(folder, 'arkapong.db-wal'), { throwIfNoEntry: false })?.size ?? 0;
  const server = await start('node_modules/.bin/arkapong-server');
  try {
    const call = clientOf(server.url);
    const board = 'maze-chase.classic.normal';
    const { ticket, game, setup } = (await call('POST', '/v1/tickets', { body: { board } })).body;
    const recorder = createRecorder(game, setup);
    for (let tick = 0; tick < 200; tick++) recorder.step({ turn: 'left' });
    const body = { ticket, player: 'a-secret-of-a-player', replay: recorder.encode() };
    expect(await call('POST', '/v1/scores', { body })).toMatchObject({
      status: 201,
      body: { score: recorder.state.score, rank: 1 },
    });
    expect(existsSync(join(folder, 'arkapong.db'))).toBe(true);
  } finally {
    await server.stop();
  }
  expect([server.output(), logSize()]).toEqual([expect.stringContaining('Stopping'), 0]);

  const underNpx = await start('npx arkapong-server');
  await underNpx.stop();
  await expect.poll(underNpx.output).toContain('Stopping');
  await expect(() => expect(fetch(underNpx.url)).rejects.toThrow()).toPass();
});

test('the library’s install has none of the server', async () => {
  const installed = readdirSync(join(await createProject({}), 'node_modules'));
  expect(installed.filter((name) => !name.startsWith('.'))).toEqual([
    'arkapong',
    'fflate',
    'three',
    'valibot',
    'zustand',
  ]);
});

/** Runs `npm start`'s script, with the score server on a given port, and opens the demo's high scores. */
async function withDemo(page, PORT, look) {
  const port = await freePort();
  const env = {
    ...process.env,
    PORT,
    NO_COLOR: '1',
    DATABASE_URL: `file:${join(newFolder(), 'a.db')}`,
  };
  const start = spawn(
    process.execPath,
    ['scripts/start.js', '--host', '127.0.0.1', '--port', port],
    { cwd: projectRoot, env },
  );
  try {
    await printed(start, 'Local:');
    await page.goto(`http://127.0.0.1:${port}/?game=maze-chase`);
    await page.getByRole('button', { name: 'High scores' }).click();
    await expect(page.getByText('No scores yet.')).toBeVisible();
    await look();
  } finally {
    await end(start, 'SIGTERM');
  }
}

test('npm start shows a leaderboard, and its server ends with it', async ({ page }) => {
  const port = await freePort();
  await withDemo(page, port, () =>
    expect(page.getByRole('button', { name: 'All time' })).toBeVisible(),
  );
  await expect(() => expect(fetch(`http://127.0.0.1:${port}/healthz`)).rejects.toThrow()).toPass();
});

test('npm start has a contest and a gallery to try', async ({ page }) => {
  await withDemo(page, await freePort(), async () => {
    const tryIt = (name) =>
      page.getByRole('article', { name }).getByRole('link', { name: 'Try it' }).click();
    await tryIt('Run a contest');
    await expect(page.getByText('5 attempts left today')).toBeVisible();
    await page.goBack();
    await tryIt('Share levels');
    await expect(page.getByText('Demo gallery')).toBeVisible();
  });
});

test('the demo’s room is in its address alone, and Back leaves it', async ({ page }) => {
  await withDemo(page, await freePort(), async () => {
    await page.getByRole('link', { name: 'Roll a Ball' }).click();
    await page.getByRole('link', { name: 'Play online' }).click();
    await expect(page).toHaveURL(/\?game=roll-a-ball#room=\w{7}$/);
    await page.goBack();
    await expect(page.getByRole('button', { name: 'Play online' })).toBeVisible();
    await expect(page).toHaveURL(/\?game=roll-a-ball$/);
  });
});

test('if the server cannot start, the demo still plays', async ({ page }) => {
  const squatter = createServer().listen(0, '127.0.0.1');
  await once(squatter, 'listening');
  await withDemo(page, squatter.address().port, async () => {
    await expect(page.getByRole('button', { name: 'All time' })).toHaveCount(0);
    await page.getByRole('button', { name: 'Back' }).click();
    await page.getByRole('button', { name: 'New game' }).click();
    await expect(page.locator('[data-game]')).toHaveAttribute('data-status', 'playing');
  }).finally(() => squatter.close());
});

test('the built demo has the online code only if it is given a server', async ({ page }) => {
  const build = async (server) => {
    const folder = newFolder();
    await shell(
      projectRoot,
      `ARKAPONG_SERVER=${server} npm run build:demo -- --outDir '${folder}'`,
    );
    return {
      folder,
      hasCode:
        (await shell(folder, 'grep -rlE "ticket-used|reconnectionToken" assets || true')) !== '',
    };
  };
  expect(await build('')).toMatchObject({ hasCode: false });
  const { folder, hasCode } = await build('/scores');
  expect(hasCode).toBe(true);
  const asked = page.waitForRequest('**/scores/v1/boards');
  await page.goto(`${await serve(folder)}/index.html`);
  await asked;
  await expect(build('scores.example.com')).rejects.toThrow(/server must be an address/);
});
