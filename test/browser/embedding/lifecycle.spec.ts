import { eachGame, expect, SWEEP, test } from './fixture.ts';

eachGame((game) => {
  test('new inline props on every render leave one canvas, one loop, one call each', async ({
    site,
  }) => {
    const props = { keys: { pause: ['KeyO'] }, messages: { score: 'Points' } };
    const embed = await site.play(props);
    const canvas = await embed.canvas.elementHandle();
    const { tick } = await embed.state();
    for (let render = 0; render < 5; render++) {
      await embed.update(props);
      await site.run(2);
    }
    expect((await embed.state()).tick).toBe(tick + 10);
    expect(await canvas.evaluate((canvas) => canvas.isConnected)).toBe(true);
    await expect(embed.canvas).toHaveCount(1);

    await embed.playOut();
    expect(await embed.heard('onStatusChange')).toEqual([
      { game: game.id, status: 'playing' },
      { game: game.id, status: 'over' },
    ]);
    expect(await embed.heard('onGameOver')).toEqual([
      expect.objectContaining({ game: game.id, seed: 7, score: expect.any(Number) }),
    ]);
    const scores = (await embed.heard('onScoreChange')).map(({ score }) => score);
    expect(scores).toEqual([...new Set(scores)]);
    expect(scores.at(-1) ?? 0).toBe(await embed.score());
  });

  test('unmounted in play 100 times, it leaves nothing behind', SWEEP, async ({ site, page }) => {
    // React adds one listener to the document for good, with its first root.
    await (await site.play()).unmount();
    const before = await page.evaluate(() => window.probe.held());

    await page.evaluate(
      async (game) => {
        window.remains = [];
        for (let round = 0; round < 100; round++) {
          const slot = document.body.insertBefore(
            document.createElement('div'),
            document.body.firstChild,
          );
          slot.style.width = '300px';
          const props = { autoStart: true, autoFocus: true };
          const embed = await window.mountGame(slot, game, props, () => {});
          // Most go as soon as they are up, which catches whatever is still loading.
          const isUp = () =>
            round % 10 ? embed.handle().getState() : embed.handle().getState()?.tick;
          while (!isUp()) {
            window.heldFrames.run(1, 60);
            await window.probe.nextTask();
          }
          window.remains.push(new WeakRef(embed.root()));
          embed.unmount();
          slot.remove();
        }
      },
      { id: game.id, component: game.component },
    );

    await site.expectIdle();
    expect(await page.evaluate(() => window.probe.held())).toEqual(before);
    await expect(page.locator('canvas, [data-game]')).toHaveCount(0);
    // The browser and the renderer each remember their last element.
    await expect
      .poll(async () => {
        await page.requestGC();
        return page.evaluate(() => window.remains.filter((root) => root.deref()).length);
      })
      .toBeLessThanOrEqual(2);
  });
});
