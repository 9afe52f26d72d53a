import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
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
});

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
    test.beforeEach(async () => {
      await browser.open(`${site}/index.html`);
      await expect.poll(() => browser.evaluate(`'probe' in window`)).toBe(true);
    });
    test.afterAll(() => browser?.close());

    test('each sample replay plays to the same state as in Node', async () => {
      for (const [at, text] of SAMPLES.entries()) {
        expect(await probe('verify', text)).toBe(verifiedInNode[at]);
      }
    });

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
