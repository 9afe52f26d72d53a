/** Hosts with tools or packages of their own. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { createProject, htmlPage, pinned, REACT_19, writeFiles } from './support/project.ts';
import { test } from './support/seeGameRun.ts';
import { serve } from './support/serve.ts';
import { shell } from './support/shell.ts';
import { guide } from './support/snippets.ts';

const UNIT_TEST = `
  import { fireEvent, render, screen } from '@testing-library/react';
  import { createElement } from 'react';
  import { Arkapong } from 'arkapong';
  import { Arcade } from 'arkapong/arcade';
  import { MazeChase } from 'arkapong/maze-chase';
  import { RollABall } from 'arkapong/roll-a-ball';
  import 'arkapong/style.css';

  test.each([Arkapong, MazeChase, RollABall, Arcade])('mounts', async (Game) => {
    const errors = [];
    render(createElement(Game, { autoStart: false, onError: ({ error }) => errors.push(error) }));
    fireEvent.click(screen.getByText('About'));
    expect(screen.getByRole('dialog', { name: 'About' })).toBeTruthy();
    expect(await screen.findByText('Terms of use', {}, { timeout: 60_000 })).toBeTruthy();
    expect(errors).toEqual([]);
  }, 90_000);`;

test('every game mounts under Jest and under Vitest, with jsdom', async () => {
  const folder = await createProject({
    ...REACT_19,
    ...pinned('@testing-library/react', '@testing-library/dom', 'vitest', 'vite'),
    jest: '30.2.0',
    'jest-environment-jsdom': '30.2.0',
    '@babel/preset-env': '7.28.5',
  });
  writeFiles(folder, {
    'game.test.js': UNIT_TEST,
    'empty.js': '',
    'jest.config.json': guide.jestConfig,
    'babel.config.json': JSON.stringify({
      presets: [['@babel/preset-env', { targets: { node: 'current' } }]],
    }),
  });
  expect(await shell(folder, 'jest')).toMatch(/Tests: +4 passed/);
  expect(await shell(folder, 'vitest run --globals --environment jsdom')).toMatch(
    /Tests +4 passed/,
  );
});

test('a host’s own three.js, at the oldest version allowed, is shared and draws the yard', async ({
  page,
}) => {
  const folder = await createProject({ ...REACT_19, ...pinned('vite'), three: '0.163.0' });
  expect(existsSync(join(folder, 'node_modules/arkapong/node_modules/three'))).toBe(false);
  writeFiles(folder, {
    'public/favicon.ico': '',
    'index.html': htmlPage(`<div id="app" style="width: 400px"></div><script type="module">
      import { RollABall } from 'arkapong/roll-a-ball';
      import 'arkapong/style.css';
      import { createElement } from 'react';
      import { createRoot } from 'react-dom/client';
      createRoot(app).render(createElement(RollABall, { autoStart: true }));</script>`),
  });
  await shell(folder, 'vite build');
  await page.goto((await serve(join(folder, 'dist'))) + '/index.html');
  const coloursDrawn = () =>
    page.locator('canvas').evaluate(async (canvas: HTMLCanvasElement) => {
      await new Promise(requestAnimationFrame);
      const copy = new OffscreenCanvas(40, 40).getContext('2d');
      copy.drawImage(canvas, 0, 0, 40, 40);
      return new Set(new Uint32Array(copy.getImageData(0, 0, 40, 40).data.buffer)).size;
    });
  await expect.poll(coloursDrawn).toBeGreaterThan(100);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a Vue template has typed attributes', async () => {
  const folder = await createProject({ ...pinned('typescript', 'vue'), 'vue-tsc': '3.4.4' });
  const app = (attributes: string) =>
    `<script setup lang="ts">import 'arkapong/widget';</script><template><arkapong-game ${attributes} /></template>`;
  writeFiles(folder, {
    'Good.vue': app('game="maze-chase" auto-start seed="7" :last-level="3" options="muncher"'),
    'Bad.vue': app('difficulty="brutal"'),
    'tsconfig.json': JSON.stringify({
      compilerOptions: {
        module: 'preserve',
        target: 'esnext',
        strict: true,
        noEmit: true,
        skipLibCheck: true,
      },
    }),
  });
  const errors = (await shell(folder, 'vue-tsc || true')).trim().split('\n');
  expect(errors).toEqual([expect.stringMatching(/^Bad\.vue.*"brutal"/)]);
});
