import { expect, test } from '../embedding/fixture.ts';
import { GAMES } from '../../games.ts';

test.use({ gameId: 'roll-a-ball', viewport: { width: 400, height: 600 } });

/** The chunk that holds three.js, in either build. */
const THREE = /\/(ball-)?scene-[\w-]+\.js$/;

/** Keeps three.js from arriving until the function returned is called. */
async function holdThree(site) {
  site.holdsChunks = true;
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await site.page.route(THREE, (route) => released.then(() => route.continue()));
  return release;
}

function watchFetches(page) {
  const urls = [];
  page.on('request', (request) => urls.push(request.url()));
  return () => urls.filter((url) => THREE.test(url));
}

async function playFlatGame(site) {
  const { game } = site;
  site.game = GAMES[0];
  const embed = await site.play();
  expect(await embed.answers()).toBe(true);
  await embed.unmount();
  site.game = game;
}

const liveContexts = (page) =>
  page.evaluate(() => window.contexts.filter((context) => !context.isContextLost()).length);

/** How many colours the next frame has: one if nothing is drawn. */
const coloursDrawn = (embed) =>
  embed.evaluate((embed) => {
    window.heldFrames.run(1, 60);
    const pixels = window.probe.pixels(embed.root().querySelector('canvas'), 40, 40);
    return new Set(new Uint32Array(pixels.buffer)).size;
  });

const loseContext = (page) =>
  page.evaluate(() => {
    window.loser = window.contexts.at(-1).getExtension('WEBGL_lose_context');
    window.loser.loseContext();
  });

async function expectToGoOnOnceRestored(embed) {
  await embed.site.page.evaluate(() => window.loser.restoreContext());
  await expect(embed.root.getByRole('alert')).toHaveCount(0);
  await embed.root.getByRole('button', { name: 'Resume' }).last().click();
  await embed.awaitTick();
  expect(await embed.answers()).toBe(true);
  expect(await coloursDrawn(embed)).toBeGreaterThan(100);
}

test.beforeEach(({ site }) => site.paintWebgl());

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.contexts = [];
    HTMLCanvasElement.prototype.getContext = function (type, ...rest) {
      if (!type.startsWith('webgl')) return getContext.call(this, type, ...rest);
      if (window.lacksWebgl) return null;
      window.contexts.push(getContext.call(this, type, ...rest));
      return window.contexts.at(-1);
    };
  }),
);

for (const build of ['react', 'widget']) {
  test.describe(build, () => {
    test.use({ build });

    test('three.js is fetched only as this game mounts, and play waits for it', async ({
      site,
      page,
    }) => {
      const fetches = watchFetches(page);
      const release = await holdThree(site);
      await playFlatGame(site);
      expect(fetches()).toEqual([]);

      const embed = await site.mount({ autoStart: false });
      await expect(embed.root.getByText('Loading…')).toBeVisible();
      await embed.button('Start').click();
      await site.run(4, 4);
      expect((await embed.state()).tick).toBe(0);

      release();
      await embed.untilLoaded();
      await site.untilMovable(embed);
      expect(await coloursDrawn(embed)).toBeGreaterThan(100);
      expect(fetches()).toHaveLength(1);
    });

    test('a failed fetch of three.js is explained and told once, and can be tried again', async ({
      site,
      page,
    }) => {
      await page.route(THREE, (route) => route.abort());
      const embed = await site.mount({ autoStart: true });
      const message = /did not load\. Check the connection.*(classic|ball-scene)-/;
      await expect(embed.root.getByRole('alert')).toContainText(
        'Check the connection and try again',
      );
      expect(await embed.heard('onError')).toMatchObject([
        { error: expect.stringMatching(message) },
      ]);
      await embed.update({ theme: 'light' });
      await expect(embed.root.getByRole('alert')).toContainText(
        'Check the connection and try again',
      );
      await site.expectIdle();
      // The widget's loader asks for it too, in its one round of requests.
      expect([...new Set(site.problems.splice(0))]).toEqual([
        expect.stringContaining('ERR_FAILED'),
      ]);

      await expect(embed.root.getByRole('alert')).not.toContainText('fetch');
      await page.unroute(THREE);
      await embed.button('Try again').click();
      await site.untilMovable(embed);
      expect(await coloursDrawn(embed)).toBeGreaterThan(100);
    });

    test('without WebGL it says so, and a 2D game works', async ({ site, page }) => {
      const fetches = watchFetches(page);
      await site.open({ html: '<div id="slot"></div><div id="yard"></div>' });
      await page.evaluate(() => (window.lacksWebgl = true));
      const embed = await site.mount({ autoStart: true }, '#yard');
      await expect(embed.root.getByRole('alert')).toContainText('needs WebGL 2');
      await playFlatGame(site);
      expect(await embed.heard('onError')).toHaveLength(1);
      // The widget's loader asks for three.js before the game can look for WebGL.
      expect(fetches()).toHaveLength(build === 'widget' ? 1 : 0);
    });

    test('a lost context pauses the game, which goes on once it is back', async ({
      site,
      page,
    }) => {
      const embed = await site.play();
      const before = await embed.state();
      await loseContext(page);
      await expect(embed.root.getByRole('alert')).toContainText('The graphics stopped');
      await embed.expectStatus('paused');
      await site.run(4, 4);
      expect(await embed.state()).toEqual(before);
      await expectToGoOnOnceRestored(embed);
    });

    test('a context lost while three.js loads is drawn on once it is back', async ({
      site,
      page,
    }) => {
      const release = await holdThree(site);
      const embed = await site.mount({ autoStart: true, autoFocus: true });
      await expect(embed.root.getByText('Loading…')).toBeVisible();
      await loseContext(page);
      release();
      await embed.untilLoaded();
      await expect(embed.root.getByRole('alert')).toContainText('The graphics stopped');
      await expectToGoOnOnceRestored(embed);
    });

    test('unmounted while three.js loads, or in play, it leaves no context', async ({
      site,
      page,
    }) => {
      const release = await holdThree(site);
      const early = await site.mount({ autoStart: true });
      await expect(early.root.getByText('Loading…')).toBeVisible();
      expect(await liveContexts(page)).toBe(1);
      await early.unmount();
      await expect.poll(() => liveContexts(page)).toBe(0);

      release();
      site.holdsChunks = false;
      for (let round = 0; round < 2; round++) {
        const embed = await site.play();
        expect(await liveContexts(page)).toBe(1);
        expect(await coloursDrawn(embed)).toBeGreaterThan(100);
        await embed.unmount();
        await expect.poll(() => liveContexts(page)).toBe(0);
      }
      expect(await early.heard('onError')).toEqual([]);
      await site.expectIdle();
    });
  });
}

test('slow frames lower the resolution, and not the game’s speed', async ({ site }) => {
  const embed = await site.play();
  const width = () => embed.canvas.evaluate((canvas) => canvas.width);
  const full = await width();
  await site.run(12, 30);
  expect(await width()).toBe(full);
  const { tick } = await embed.state();
  await site.run(10, 10);
  expect(await width()).toBeLessThan(full);
  expect((await embed.state()).tick).toBe(tick + 60);
  await embed.call('pause');
  expect(await width()).toBe(full);
});
