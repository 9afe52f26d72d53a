import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { ADMIN_TOKEN, startServer } from '../../server/test/support/server.js';
import { arrowOf, GAMES } from '../games.ts';
import { startChromium } from './browsers/chromium.ts';
import type { Driver } from './browsers/driver.ts';
import { startFirefox } from './browsers/firefox.ts';
import { startWebKit } from './browsers/webkit.ts';

import { createProject, htmlPage, REACT_19, readFixture, writeFiles } from './support/project.ts';
import { serve } from './support/serve.ts';
import { shell } from './support/shell.ts';

const BROWSERS = { Chromium: startChromium, Firefox: startFirefox, WebKit: startWebKit };
const SEED = 7;
const TICKS = 10_000;
const SAMPLE_FOLDER = new URL('../fixtures/replays/', import.meta.url);
const SAMPLES = readdirSync(SAMPLE_FOLDER).map(
  (name) => JSON.parse(readFileSync(new URL(name, SAMPLE_FOLDER), 'utf8')).replay,
);

let folder: string;
let site: string;
let server;
/** Each export of the engine, and its replay in Node. */
let inNode: Record<string, object>;
/** The last state of each sample replay in Node. */
let verifiedInNode: string[];

test.beforeAll(async () => {
  folder = await createProject(REACT_19);
  writeFiles(folder, {
    'probe.js': readFixture('pages/probe.js'),
    'replay.js': readFixture('pages/replay.js'),
    'index.html': htmlPage(
      `<script type="importmap">{"imports":{"fflate":"./node_modules/fflate/esm/browser.js"}}</script>
      <script type="module">import * as probe from './probe.js'; window.probe = probe;</script><body>`,
    ),
    'verify.js': `
      import { verify } from './replay.js';
      console.log(JSON.stringify(${JSON.stringify(SAMPLES)}.map(verify)));`,
    'node.js': `
      import { names, replay } from './replay.js';
      const setups = ${JSON.stringify(Object.fromEntries(GAMES.map((game) => [game.engine, game.fullSetup])))};
      const replays = names.map((name) => [name, replay(name, setups[name], ${SEED}, ${TICKS})]);
      console.log(JSON.stringify(Object.fromEntries(replays)));`,
  });
  inNode = JSON.parse(await shell(folder, 'node node.js'));
  verifiedInNode = JSON.parse(await shell(folder, 'node verify.js'));
  site = await serve(folder);
  const cli = join(process.env.INSTALLS_FOLDER, 'repository/server/dist/cli.js');
  server = await startServer({ DATABASE_URL: `file:${join(folder, 'scores.db')}` }, undefined, cli);
});

test.afterAll(() => server?.stop());

/** What players do on a site, beyond one game. */
function testJobs(browserName, inBrowser) {
  const probe = (...call) => inBrowser().probe(...call);
  const press = async (...names) => {
    for (const name of names) await expect.poll(() => probe('press', name), name).toBe(true);
  };
  const expectText = (text) => expect.poll(() => probe('text')).toMatch(text);
  const tick = async () => (await probe('state'))?.tick;
  const stateAfter = async (frames) => (await probe('runFrames', frames), probe('state'));

  async function eatDots() {
    await expect.poll(() => probe('status')).toBe('playing');
    await inBrowser().browser.keyDown('ArrowLeft');
    await expect
      .poll(async () => (await stateAfter(30)).score, { intervals: [0] })
      .toBeGreaterThan(0);
    await inBrowser().browser.keyUp('ArrowLeft');
  }

  test('a saved game goes on after a reload', async () => {
    const settings = { storageKey: 'saving' };
    await probe('mount', 'maze-chase', settings);
    await probe('playWithHeldFrames');
    await eatDots();
    await probe('call', 'pause');
    const saved = await probe('state');
    await press('Save and quit', 'Yes');
    await expectText('Game saved');

    await inBrowser().reload();
    await probe('mount', 'maze-chase', settings);
    await probe('holdFrames');
    await press('Continue');
    await expect.poll(() => probe('state')).toEqual(saved);
    expect(await probe('complaints')).toEqual([]);
  });

  test('a replay’s link opens, and plays', async () => {
    const replay = `${site}/#replay=${SAMPLES.find((text) => text.includes('_maze-chase_'))}`;
    await probe('mount', 'maze-chase', { replay });
    await expectText('Try this seed');
    await expect.poll(tick).toBeGreaterThan(10);
    expect([await probe('status'), await probe('complaints')]).toEqual(['ready', []]);
  });

  test('a lazy widget fetches its game only when it is near', async () => {
    const style = 'display: block; height: 400px; margin-top: 5000px';
    await probe('mount', 'maze-chase', { loading: 'lazy', style });
    await expectText('Maze ChasePlay');
    await inBrowser().browser.evaluate('new Promise((resolve) => setTimeout(resolve, 300))');
    expect(await probe('widgetFilesFetched')).toBe(1);
    await probe('call', 'scrollIntoView');
    await expectText('New game');
    expect(await probe('complaints')).toEqual([]);
  });

  test('a contest takes an entry', async () => {
    const board = browserName.toLowerCase();
    const body = { title: 'Cup', game: 'maze-chase', setup: { lives: 1, seconds: 4 } };
    await server.call('PUT', `/v1/admin/boards/${board}`, { token: ADMIN_TOKEN, body });
    await probe('mount', 'maze-chase', { server: server.url, board });
    await expectText('Cup');
    await probe('holdFrames');
    await press('Play', 'Yes, play');
    await eatDots();
    await expect.poll(async () => (await stateAfter(60)).over, { intervals: [0] }).toBe(true);
    const { score } = await probe('state');
    await expectText(`Entered: ${score}.`);
    expect((await server.call('GET', `/v1/boards/${board}`)).body.rows).toMatchObject([{ score }]);
  });

  test('two players meet in a room, and their match runs', async () => {
    const settings = { server: server.url, autoStart: false, style: 'height: 240px' };
    await probe('mount', 'arkapong', settings);
    await probe('call', 'createRoom');
    await expect.poll(() => probe('roomCode')).toMatch(/^\w{7}$/);
    await probe('mount', 'arkapong', { ...settings, room: await probe('roomCode') });
    await press('I’m ready');
    await probe('choose', 0);
    await press('I’m ready');
    for (const player of [0, 1]) {
      await probe('choose', player);
      await expect.poll(() => probe('state')).toMatchObject({ mode: 'versus' });
      await expect.poll(tick).toBeGreaterThan(30);
    }
    expect(await probe('complaints')).toEqual([]);
  });
}

test('every game of the engine is in the list of games', () => {
  expect(GAMES.map(({ engine }) => engine).sort()).toEqual(Object.keys(inNode).sort());
});

for (const [browserName, start] of Object.entries(BROWSERS)) {
  test.describe(browserName, () => {
    let browser: Driver;
    const probe = (name: string, ...args: unknown[]) =>
      browser.evaluate(`window.probe.${name}(...${JSON.stringify(args)})`);

    test.beforeAll(async () => {
      browser = await start(folder);
    });
    async function reload() {
      await browser.open(`${site}/index.html`);
      await expect.poll(() => browser.evaluate(`'probe' in window`)).toBe(true);
    }
    test.beforeEach(reload);
    test.afterAll(() => browser?.close());

    test('each sample replay plays to the same state as in Node', async () => {
      for (const [at, text] of SAMPLES.entries()) {
        expect(await probe('verify', text)).toBe(verifiedInNode[at]);
      }
    });

    // Chromium has these, and more, in test/browser.
    if (browserName !== 'Chromium') testJobs(browserName, () => ({ browser, probe, reload }));

    for (const profile of GAMES) {
      const { id: game, engine: name, fullSetup: setup, position } = profile;
      const key = arrowOf(profile);
      test(`${game} draws and answers keys`, async () => {
        await probe('mount', game);
        expect(await probe('display')).toBe('flex');
        // A blank canvas, a resized one and a still picture make three.
        await expect.poll(() => probe('countPictures')).toBeGreaterThan(3);

        await probe('playWithHeldFrames');
        await expect.poll(() => probe('status')).toBe('playing');
        const before = position(await probe('state'));
        await browser.keyDown(key);
        await expect
          .poll(() =>
            probe('runFrames', 10)
              .then(() => probe('state'))
              .then(position),
          )
          .toBeGreaterThan(before);
        await browser.keyUp(key);

        await browser.keyDown('p');
        await browser.keyUp('p');
        await expect.poll(() => probe('status')).toBe('paused');
        expect(await probe('complaints')).toEqual([]);
      });

      test(`${game} plays ${TICKS} ticks exactly as in Node`, async () => {
        const result = await probe('replay', name, setup, SEED, TICKS);
        expect(result).toHaveProperty('ticks', TICKS);
        expect(result).toEqual(inNode[name]);
      });
    }
  });
}
