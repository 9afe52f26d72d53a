/** Records the README's animation from the built widget. It needs `npm run build` and libwebp's `img2webp`. */
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { chromiumOptions, projectRoot, run } from './setup.js';

const FRAME_MS = 50;
const FRAMES_PER_SCENE = 56;
const FOLDER = 'build/animation';

/** Each is played by its engine's autopilot, and filmed after `skipMs`. */
const SCENES = [
  { engine: 'arkapong', skipMs: 12_000, settings: { mode: 'campaign', level: 9 } },
  {
    engine: 'arkapong',
    skipMs: 26_000,
    settings: { options: 'aiPaddle curvedPaddles pointsBlocks splitterBlock windBlock growBlock' },
  },
  { engine: 'mazeChase', skipMs: 12_000, settings: { game: 'maze-chase' } },
  {
    engine: 'rollABall',
    skipMs: 5_000,
    settings: { game: 'roll-a-ball', mode: 'party', players: 3, level: 5 },
  },
];

const PAGE = `<!doctype html><body style="margin: 0; background: #05071a">
  <script type="module" src="/dist/widget/arkapong.js"></script>`;

async function openScene(browser, { engine, settings }) {
  const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
  await page.route('**', (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill(
      pathname === '/'
        ? { contentType: 'text/html', body: PAGE }
        : { path: join(projectRoot, pathname) },
    );
  });
  await page.clock.install();
  await page.goto('http://127.0.0.1/');
  await page.evaluate(
    async ([engine, settings]) => {
      const { autopilot } = (await import('/dist/engine.js'))[engine];
      const game = globalThis.document.createElement('arkapong-game');
      Object.assign(game, settings, { seed: 7, autoStart: true, controller: autopilot });
      Object.assign(game, { autoFocus: true, layout: 'compact', style: 'height: 100vh' });
      globalThis.document.body.append(game);
    },
    [engine, settings],
  );
  await page.locator('[data-status=playing]').waitFor();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  return page;
}

rmSync(join(projectRoot, FOLDER), { recursive: true, force: true });
mkdirSync(join(projectRoot, FOLDER), { recursive: true });
const browser = await chromium.launch(chromiumOptions());
let count = 0;
for (const scene of SCENES) {
  const page = await openScene(browser, scene);
  await page.clock.runFor(scene.skipMs);
  for (let frame = 0; frame < FRAMES_PER_SCENE; frame++) {
    await page.clock.runFor(FRAME_MS);
    const name = `${String(count++).padStart(3, '0')}.png`;
    await page.screenshot({ path: join(projectRoot, FOLDER, name) });
  }
  await page.close();
}
await browser.close();
run(`img2webp -lossy -q 60 -d ${FRAME_MS} ${FOLDER}/*.png -o docs/images/play.webp`);
