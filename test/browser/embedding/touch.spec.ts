import { eachGame, expect, PER_GAME, test } from './fixture.ts';

test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** Drags a finger 70 px from the middle of the arena, and lifts it after `whileDown`. */
async function swipe(page, embed, way, whileDown = async () => {}, surface = embed.field) {
  const { x, y, width, height } = await surface.boundingBox();
  const [dx, dy] = STEPS[way];
  const cdp = await page.context().newCDPSession(page);
  for (let far = 0; far <= 70; far += 14) {
    await cdp.send('Input.dispatchTouchEvent', {
      type: far ? 'touchMove' : 'touchStart',
      touchPoints: [{ x: x + width / 2 + dx * far, y: y + height / 2 + dy * far }],
    });
  }
  await whileDown();
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await cdp.detach();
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

  test('after a tap, a swipe steers and the page stays put', PER_GAME, async ({ site, page }) => {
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
  });
});
