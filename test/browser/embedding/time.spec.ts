import { eachGame, expect, SWEEP, test } from './fixture.ts';
import { arrowOf } from '../../games.ts';

const hideTab = (page, hidden) =>
  page.evaluate((hidden) => {
    Object.defineProperties(document, {
      hidden: { value: hidden, configurable: true },
      visibilityState: { value: hidden ? 'hidden' : 'visible', configurable: true },
    });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

const ABSENCES = {
  'the tab is hidden': hideTab,
  'it is scrolled away': (page, isAway) => page.evaluate((y) => scrollTo(0, y), isAway ? 2000 : 0),
  'the focus moves out': (page, isAway) => page.locator(isAway ? '#before' : '[data-game]').focus(),
};

eachGame((game) => {
  test(
    '30, 60 and 144 frames a second give the same game, each frame new',
    SWEEP,
    async ({ site, page }) => {
      await site.paintWebgl();
      const states = [];
      for (const rate of [30, 60, 144]) {
        const embed = await site.play();
        await page.keyboard.down(arrowOf(game));
        await site.run(rate / 6, rate);
        const pictures = await embed.evaluate(
          (embed, rate) =>
            Array.from({ length: rate / 6 }, () => {
              window.heldFrames.run(1, rate);
              return window.probe.fingerprint(embed.root().querySelector('canvas'));
            }),
          rate,
        );
        expect(new Set(pictures).size, `pictures at ${rate}`).toBe(rate / 6);
        await page.keyboard.up(arrowOf(game));
        await site.run(rate / 2, rate);
        states.push(await embed.state());
        await embed.unmount();
      }
      expect(states[0]).toEqual(states[1]);
      expect(states[2]).toEqual(states[1]);
    },
  );

  for (const [absence, setAway] of Object.entries(ABSENCES)) {
    test(`when ${absence} it pauses, loses nothing and waits`, async ({ site, page }) => {
      const embed = await site.play();
      const before = await embed.state();
      await setAway(page, true);
      await embed.expectStatus('paused');
      await site.expectIdle();
      await site.run(1, 1 / 60);
      await setAway(page, false);
      await site.run(30);
      await embed.expectStatus('paused');
      expect(await embed.state()).toEqual(before);

      await page.keyboard.press('p');
      await embed.awaitTick();
      expect((await embed.state()).tick).toBe(before.tick + 1);
    });
  }

  test('a long stall does not make the game leap ahead', async ({ site }) => {
    const embed = await site.play();
    const { tick } = await embed.state();
    await site.run(1, 1 / 60);
    expect((await embed.state()).tick - tick).toBe(15);
  });

  test('muted, it runs no frames or timers when over, on the title screen or off screen', async ({
    site,
    page,
  }) => {
    const embed = await site.play({ muted: true });
    await embed.playOut();
    await site.expectIdle();
    await embed.call('quit');
    await site.expectIdle();
    await embed.unmount();

    const show = await site.mount({ autoStart: true });
    await show.awaitTick();
    await page.evaluate(() => scrollTo(0, 2000));
    await site.expectIdle();
    await page.evaluate(() => scrollTo(0, 0));
    await show.awaitTick();
    await show.button('Pause').click();
    await site.expectIdle();
  });
});
