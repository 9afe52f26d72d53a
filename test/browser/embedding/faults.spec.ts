import { eachGame, expect, test } from './fixture.ts';

eachGame((game) => {
  for (const prop of [game.badProp, { difficulty: 'hrad' }]) {
    const [name] = Object.keys(prop);

    test(`a bad ${name} is named in the box and told once, until it is mended`, async ({
      site,
    }) => {
      const said = site.build === 'widget' ? name.replace('defaultPlayers', 'players') : name;
      const embed = await site.mount({ autoStart: true, ...prop });
      await expect(embed.root.getByRole('alert')).toContainText(said);
      await embed.update(prop);
      expect(await embed.heard('onError')).toEqual([
        { game: game.id, error: expect.stringContaining(said) },
      ]);
      await site.expectIdle();

      await embed.evaluate((embed, name) => embed.update({ [name]: undefined }), name);
      await expect(embed.root.getByRole('alert')).toHaveCount(0);
      await embed.click();
      await site.untilMovable(embed);
      expect(await embed.answers()).toBe(true);
    });
  }

  test('a prop that goes bad in play costs the player nothing', async ({ site }) => {
    const embed = await site.play();
    const before = await embed.state();
    await embed.update({ theme: 'neon' });
    await expect(embed.root.getByRole('alert')).toContainText('neon');
    await site.run(30);
    await embed.update({ theme: 'light' });
    await embed.expectStatus('paused');
    expect(await embed.state()).toEqual(before);
  });

  test('the keyboard cannot reach the buttons that a fault covers', async ({ site, page }) => {
    const embed = await site.mount(game.badProp);
    await embed.call('focus');
    await page.keyboard.press('Tab');
    await expect(page.locator('#after')).toBeFocused();
  });

  test('a canvas that gives no context is a fault of the game alone', async ({ site, page }) => {
    await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    const embed = await site.mount({ autoStart: true });
    await expect(embed.root.getByRole('alert')).toBeVisible();
    expect(await embed.heard('onError')).toHaveLength(1);
    await site.expectIdle();
  });
});
