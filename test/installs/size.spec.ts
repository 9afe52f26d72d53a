/** What a site's visitors download, minified and gzipped, from the packed tarball. A kB is 1,000 bytes. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { build } from 'vite';
import { createProject, htmlPage, REACT_19, writeFiles } from './support/project.ts';
import { serve } from './support/serve.ts';

/** `mark` is text found only in that game's code. */
const GAMES = [
  { component: 'Arkapong', entry: 'arkapong', budget: 28_000, mark: 'muncher' },
  { component: 'MazeChase', entry: 'arkapong/maze-chase', budget: 30_000, mark: 'flanker' },
  { component: 'RollABall', entry: 'arkapong/roll-a-ball', budget: 175_000, mark: 'webgl2' },
];

let folder: string;
test.beforeAll(async () => {
  folder = await createProject(REACT_19);
});

function expectWithin(budget: number, name: string, files: (string | Buffer)[]) {
  const bytes = files.reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0);
  console.log(`${name}: ${bytes} of ${budget} bytes`);
  expect(bytes).toBeLessThanOrEqual(budget);
}

async function bundle(code: string) {
  writeFiles(folder, { 'main.js': code });
  const rolldownOptions = { input: join(folder, 'main.js'), external: /^react(-dom)?($|\/)/ };
  const { output } = await build({
    configFile: false,
    root: folder,
    logLevel: 'error',
    build: { write: false, modulePreload: false, rolldownOptions },
  });
  return output.map(({ code }) => code);
}

const gamesIn = (chunks: string[]) => GAMES.filter(({ mark }) => chunks.join().includes(mark));

for (const game of GAMES) {
  test(`${game.component} keeps to its budget, lazy chunks counted, with nothing of the others`, async () => {
    const { component, entry, budget } = game;
    const chunks = await bundle(
      `import { ${component} } from '${entry}'; window.Game = ${component};`,
    );
    expectWithin(budget, component, chunks);
    expect(gamesIn(chunks)).toEqual([game]);
  });
}

test('the shared parts bring no game with them', async () => {
  const parts = 'ArenaGrid, GameOverDialog, InfoPanel, Toolbar, useGame';
  const chunks = await bundle(`import { ${parts} } from 'arkapong'; window.parts = [${parts}];`);
  expect(chunks.join()).toContain('akp-stage');
  expect(gamesIn(chunks)).toEqual([]);
});

test('the stylesheet keeps to its budget', () => {
  expectWithin(5000, 'style.css', [
    readFileSync(join(folder, 'node_modules/arkapong/dist/style.css')),
  ]);
});

test('all that the widget loads for Arkapong keeps to its budget', async ({ page }) => {
  writeFiles(folder, {
    'index.html':
      htmlPage(`<script type="module" src="node_modules/arkapong/dist/widget/arkapong.js"></script>
      <arkapong-game auto-focus></arkapong-game>`),
  });
  const files = [];
  page.on(
    'response',
    (response) => response.url().includes('/widget/') && files.push(response.body()),
  );
  await page.goto(`${await serve(folder)}/index.html`);
  await expect(page.locator('[data-status=playing] canvas')).toBeVisible();
  expectWithin(44_000, 'widget with Arkapong', await Promise.all(files));
});
