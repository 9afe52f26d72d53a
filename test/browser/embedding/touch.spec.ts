import { drag, middleOf } from './finger.ts';
import { eachGame, expect, test } from './fixture.ts';
import { choose } from './player.ts';

test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** Drags a finger 70 px from the middle of the arena, and lifts it after `whileDown`. */
async function swipe(page, embed, way, whileDown = async () => {}, surface = embed.field) {
  await drag(
    page,
    await middleOf(surface),
    STEPS[way].map((step) => step * 70),
    whileDown,
  );
}

eachGame((game) => {
  for (const [screen, autoStart] of [
    ['the autopilot', true],
    ['the title screen', false],
  ]) {
    test(`a swipe over ${screen} scrolls the page`, async ({ site, page }) => {
      const embed = await site.mount({ autoStart });
      await swipe(page, embed, 'up');
      await expect.poll(site.scrollY).toBeGreaterThan(0);
      await embed.expectStatus('ready');
    });
  }

  test(
    'after a tap, a swipe steers and the page stays put',
    { tag: '@main' },
    async ({ site, page }) => {
      const embed = await site.mount({ autoStart: true });
      await embed.field.tap();
      await embed.expectStatus('playing');
      await site.untilMovable(embed);
      const before = await embed.position();
      const surface = game.stick ? embed.root.locator(game.stick) : embed.field;
      await swipe(page, embed, game.way, () => site.run(10), surface);
      expect(await embed.position()).toBeGreaterThan(before);
      await swipe(page, embed, 'up');
      expect(await site.scrollY()).toBe(0);
    },
  );

  test('in play, no swipe on a panel scrolls the page', async ({ site, page }) => {
    await site.open({ css: '#slot { margin-top: 100px }' });
    const embed = await site.play();
    for (const part of ['.akp-info', '.akp-tip', '.akp-toolbar [data-action=mute]']) {
      await swipe(page, embed, 'up', undefined, embed.root.locator(part));
    }
    expect(await site.scrollY()).toBe(0);
    await embed.expectStatus('playing');
  });

  test('scrolling Help does not run on into the page', async ({ site, page }) => {
    const embed = await site.mount({ autoStart: false });
    await choose(embed, 'Help');
    const sheet = embed.root.getByRole('region');
    await sheet.evaluate((sheet) => sheet.scrollTo(0, sheet.scrollHeight));
    await swipe(page, embed, 'up', undefined, sheet);
    expect(await site.scrollY()).toBe(0);
  });

  test('turning the phone in play pauses', async ({ site, page }) => {
    const embed = await site.play();
    await page.setViewportSize({ width: 640, height: 360 });
    await embed.expectStatus('paused');
  });
});
