/** The first load: what is fetched before a player does anything, gzipped, from the packed tarball. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { build } from 'vite';
import { GAMES } from '../games.ts';
import { createProject, htmlPage, REACT_19, writeFiles } from './support/project.ts';
import { serve } from './support/serve.ts';

let folder: string;
test.beforeAll(async () => {
  folder = await createProject(REACT_19);
});

function expectWithin(limit: number, name: string, files: (string | Buffer)[]) {
  const bytes = files.reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0);
  console.log(`${name}: ${bytes} of ${limit} bytes`);
  expect(bytes).toBeLessThanOrEqual(limit);
}

/** Builds a page as a site would. React gets a chunk of its own, which is not counted. */
async function bundle(code: string) {
  writeFiles(folder, { 'main.js': code });
  const { output } = await build({
    configFile: false,
    root: folder,
    base: './',
    logLevel: 'error',
    build: {
      outDir: 'built',
      modulePreload: false,
      rolldownOptions: {
        input: join(folder, 'main.js'),
        output: {
          entryFileNames: 'main.js',
          codeSplitting: {
            groups: [{ name: 'react', test: /node_modules\/(react|react-dom|scheduler)\// }],
          },
        },
      },
    },
  });
  return output.filter(({ type, name }) => type === 'chunk' && name !== 'react');
}

/** The code of those chunks that a browser fetches until the game is drawn. */
async function firstLoadOf(page, chunks) {
  writeFiles(folder, {
    'game.html': htmlPage(`<link rel="stylesheet" href="node_modules/arkapong/dist/style.css">
      <script type="module" src="built/main.js"></script><div id="app"></div>`),
  });
  const urls = [];
  page.on('request', (request) => urls.push(request.url()));
  await page.goto(`${await serve(folder)}/game.html`);
  // A canvas has the default size until its game has drawn on it.
  await expect(page.locator('.akp-canvas canvas')).toHaveAttribute('width', /^(?!300$)/);
  await page.waitForLoadState('networkidle');
  return chunks
    .filter(({ fileName }) => urls.some((url) => url.endsWith(fileName)))
    .map(({ code }) => code);
}

/** Text that is found only in the packer, the scores' and saves' screens, the viewer, the modes' picker, online code and German. */
const LOADED_WHEN_WANTED =
  /invalid block type|invalid zip data|Keep scores on this|Save and quit|akp-scrubber|akp-modes|ticket-used|reconnectionToken|Neues Spiel/;

/** Text of the scores, saves, replays, daily game, leaderboards and rooms. */
const OF_FEATURES = /High scores|Save and quit|akp-viewer|nextDaily|ticket-used|createRoom/;

const gamesIn = (code: string[]) => GAMES.filter(({ mark }) => code.join().includes(mark));

for (const game of GAMES) {
  const { component, entry, sizeLimit } = game;
  test(`${component}’s first load keeps to its limit, with nothing of the others`, async ({
    page,
  }) => {
    const chunks = await bundle(`import { ${component} } from '${entry}';
      import { createElement } from 'react';
      import { createRoot } from 'react-dom/client';
      createRoot(document.getElementById('app')).render(createElement(${component}));`);
    const fetched = await firstLoadOf(page, chunks);
    expectWithin(sizeLimit, component, fetched);
    expect(gamesIn(fetched)).toEqual([game]);
    expect(fetched.join()).not.toMatch(LOADED_WHEN_WANTED);
    expect(gamesIn(chunks.map(({ code }) => code))).toEqual([game]);
  });
}

test('Game with Arkapong alone keeps to its limit, and bundles no feature', async ({ page }) => {
  const chunks = await bundle(`import { arkapongGame } from 'arkapong';
    import { Game } from 'arkapong/core';
    import { createElement } from 'react';
    import { createRoot } from 'react-dom/client';
    createRoot(document.getElementById('app')).render(createElement(Game, { game: arkapongGame }));`);
  expectWithin(55_900, 'Game with Arkapong alone', await firstLoadOf(page, chunks));
  expect(chunks.map(({ code }) => code).join()).not.toMatch(OF_FEATURES);
});

test('the shared parts bring no game with them', async () => {
  const parts = 'ArenaGrid, GameOverDialog, InfoPanel, Toolbar, useGame';
  const bundled = await bundle(`import { ${parts} } from 'arkapong'; window.parts = [${parts}];`);
  const chunks = bundled.map(({ code }) => code);
  expect(chunks.join()).toContain('akp-stage');
  expect(gamesIn(chunks)).toEqual([]);
});

test('the stylesheet keeps to its limit', () => {
  expectWithin(12_000, 'style.css', [
    readFileSync(join(folder, 'node_modules/arkapong/dist/style.css')),
  ]);
});

test('the widget’s first load for Arkapong keeps to its limit', async ({ page }) => {
  writeFiles(folder, {
    'index.html':
      htmlPage(`<script type="module" src="node_modules/arkapong/dist/widget/arkapong.js"></script>
      <arkapong-game auto-focus></arkapong-game>`),
  });
  const files = [];
  page.on('response', (response) => response.url().includes('/widget/') && files.push(response));
  await page.goto(`${await serve(folder)}/index.html`);
  await expect(page.locator('[data-status=playing] canvas')).toBeVisible();
  expectWithin(86_700, 'widget with Arkapong', await Promise.all(files.map((file) => file.body())));
});

for (const loading of ['lazy', 'click']) {
  test(`the widget with loading="${loading}" keeps to its limit until it is wanted`, async ({
    page,
  }) => {
    writeFiles(folder, {
      'later.html':
        htmlPage(`<script type="module" src="node_modules/arkapong/dist/widget/arkapong.js"></script>
        <div style="height: 400vh"></div><arkapong-game loading="${loading}" locale="de"></arkapong-game>`),
    });
    const files = [];
    page.on('response', (response) => response.url().includes('/widget/') && files.push(response));
    await page.goto(`${await serve(folder)}/later.html`, { waitUntil: 'networkidle' });
    await expect(page.getByRole('button', { name: 'Arkapong Spielen' })).toBeAttached();
    expectWithin(4_000, `widget, ${loading}`, await Promise.all(files.map((file) => file.body())));
  });
}
