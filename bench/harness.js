/** Builds and serves the scenes, and opens each in a page of one Chromium. */
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright';
import { build, preview } from 'vite';
import postcss from '../postcss.config.js';
import { chromiumOptions, projectRoot } from '../scripts/setup.js';

const config = {
  configFile: false,
  root: fileURLToPath(new URL('.', import.meta.url)),
  logLevel: 'error',
  css: { postcss, preprocessorOptions: { scss: { logger: { warn() {} } } } },
  // The maze peer brings an old React of its own; every scene runs on the project's.
  resolve: {
    alias: Object.fromEntries(
      ['react', 'react-dom'].map((name) => [name, `${projectRoot}node_modules/${name}`]),
    ),
  },
  build: { outDir: '../build/bench', emptyOutDir: true, target: 'es2022', minify: false },
  preview: { host: '127.0.0.1' },
};

/** Notes each frame that a scene asks for, and each of React's commits, without asking for any. */
function addProbes() {
  const times = (window.frameTimes = []);
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      if (times.at(-1) !== time) times.push(time);
      callback(time);
    });
  window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
    supportsFiber: true,
    inject: () => 1,
    onCommitFiberRoot: () => window.onCommit?.(),
  };
}

export async function startHarness() {
  await build(config);
  const server = await preview(config);
  const browser = await chromium.launch(chromiumOptions());
  const system = await browser.newBrowserCDPSession();
  return {
    browser,
    /** The CPU seconds that all of the browser's processes have used. */
    async browserSeconds() {
      const { processInfo } = await system.send('SystemInfo.getProcessInfo');
      return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
    },
    async open(query, screen = { viewport: { width: 1100, height: 820 } }) {
      const page = await browser.newPage(screen);
      // A scene that has crashed uses no CPU, and its figures would mislead.
      page.on('pageerror', (cause) => {
        throw new Error(`The scene ${query} failed.`, { cause });
      });
      await page.addInitScript(addProbes);
      await page.goto(`${server.resolvedUrls.local[0]}?scene=${query}`);
      await page.waitForFunction(() => window.scene, null, { polling: 100, timeout: 120_000 });
      return { page, devtools: await page.context().newCDPSession(page) };
    },
    close: () => Promise.all([browser.close(), server.close()]),
  };
}
