/** From a tap on the poster to play, beside a hand-made placeholder over the last release. */
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { projectRoot } from '../../scripts/setup.js';
import { buildReleased, RELEASED } from '../released.js';
import { median, report } from '../report.js';

const RUNS = 7;
const PHONE = {
  viewport: { width: 390, height: 750 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 94_000,
};
/** How long a finger rests on the screen in a tap. */
const TAP_MS = 80;
/** The released element fills its height only as a flex box. */
const BOX = 'style="display: flex; width: 100%; height: 560px"';

const pages = (game, released) => ({
  ours: `<script type="module" src="/dist/widget/arkapong.js"></script>
    <arkapong-game loading="click" game="${game}" ${BOX}></arkapong-game>`,
  handMade: `<button ${BOX}>Play</button>
    <script type="module">
      document.querySelector('button').onclick = ({ target }) => {
        import('/${released}/widget/arkapong.js');
        target.outerHTML = '<arkapong-game game="${game}" auto-start auto-focus ${BOX}></arkapong-game>';
      };
    </script>`,
});

/** Serves `?html=` as a page, and the project's scripts gzipped. */
async function serve() {
  const packed = new Map();
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://127.0.0.1');
    if (!pathname.endsWith('.js')) {
      const head = '<!doctype html><meta name="viewport" content="width=device-width">';
      return response.setHeader('Content-Type', 'text/html').end(head + searchParams.get('html'));
    }
    if (!packed.has(pathname))
      packed.set(pathname, gzipSync(readFileSync(join(projectRoot, pathname)), { level: 9 }));
    response.writeHead(200, { 'Content-Type': 'text/javascript', 'Content-Encoding': 'gzip' });
    response.end(packed.get(pathname));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return server;
}

/** Runs in the page: from the finger's touch until a game in play has been drawn. */
function watchStart() {
  const tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask' });
  window.started = new Promise((resolve) => {
    addEventListener('pointerdown', ({ timeStamp }) => {
      requestAnimationFrame(function look() {
        const shadow = document.querySelector('arkapong-game')?.shadowRoot;
        const canvas = shadow?.querySelector('[data-status=playing] canvas[width]');
        if (!canvas) return requestAnimationFrame(look);
        const ms = performance.now() - timeStamp;
        const longest = () => Math.max(0, ...tasks.map(({ duration }) => duration));
        setTimeout(() => resolve({ ms, longest: longest() }), 500);
      });
    });
  });
}

async function tapToPlay(browser, url, isThrottled) {
  const page = await browser.newPage(PHONE);
  const devtools = await page.context().newCDPSession(page);
  await page.goto(url);
  await page.getByRole('button').waitFor();
  if (isThrottled) {
    await devtools.send('Network.enable');
    await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  }
  await page.evaluate(watchStart);
  const touchPoints = [{ x: 195, y: 280 }];
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await page.waitForTimeout(TAP_MS);
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  const result = await page.evaluate(() => window.started);
  await page.close();
  return result;
}

export async function measure({ browser, only }) {
  const released = buildReleased();
  const server = await serve();
  const urlOf = (html) =>
    `http://127.0.0.1:${server.address().port}/?${new URLSearchParams({ html })}`;
  for (const game of only ? [only] : ['arkapong', 'maze-chase']) {
    const { ours, handMade } = pages(game, released);
    const [times, theirs, tasks] = [[], [], []];
    for (let run = 0; run < RUNS; run++) {
      times.push((await tapToPlay(browser, urlOf(ours), true)).ms);
      theirs.push((await tapToPlay(browser, urlOf(handMade), true)).ms);
      tasks.push((await tapToPlay(browser, urlOf(ours), false)).longest);
    }
    const ratio = median(times) / median(theirs);
    const both = `${median(times).toFixed(0)} ms against ${median(theirs).toFixed(0)}`;
    report(
      `${game}, tap to play, against ${RELEASED}`,
      `${ratio.toFixed(2)}× (${both})`,
      '0.5×',
      ratio <= 0.5,
    );
    const long = tasks.filter(Boolean);
    const longest = long.length > 0 ? `, the longest ${Math.max(...long)} ms` : '';
    report(
      `${game}, starts with a task over 50 ms`,
      `${long.length} of ${RUNS}${longest}`,
      'none',
      long.length === 0,
    );
  }
  server.close();
}
