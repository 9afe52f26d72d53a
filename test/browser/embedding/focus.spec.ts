import { eachGame, expect, test } from './fixture.ts';

eachGame(() => {
  test('mounting below the fold moves neither focus nor scroll', async ({ site, page }) => {
    await site.open({ html: '<input id="before"><div class="tall"></div><div id="slot"></div>' });
    await page.locator('#before').focus();
    for (const autoStart of [true, false]) {
      const embed = await site.mount({ autoStart });
      await expect(page.locator('#before')).toBeFocused();
      expect(await site.scrollY()).toBe(0);
      await embed.unmount();
    }

    const embed = await site.mount({ autoStart: true, autoFocus: true });
    expect(await embed.hasFocus()).toBe(true);
    expect(await site.scrollY()).toBe(0);
    await embed.expectStatus('ready');
  });

  test('a game that ends while the visitor types elsewhere leaves them be', async ({
    site,
    page,
  }) => {
    const embed = await site.mount({ autoStart: false });
    await page.locator('#before').focus();
    await embed.call('start');
    await expect(embed.root).toContainText('Click the game to use the keyboard');
    await embed.playOut();
    await expect(page.locator('#before')).toBeFocused();
    expect(await site.scrollY()).toBe(0);
  });

  test(
    'an unfocused game plays itself under a hint until a click, or Tab and Enter',
    { tag: '@main' },
    async ({ site, page }) => {
      for (const how of ['click', 'Tab']) {
        await page.locator('#before').evaluateAll(([input]) => input?.focus());
        const embed = await site.mount({ autoStart: true });
        await expect(embed.root).toContainText('Click or tap to play');
        await embed.awaitTick();
        await site.run(40, 4);
        await embed.expectStatus('ready');
        expect(await embed.evaluate((embed) => embed.heard)).toEqual([]);

        await (how === 'click'
          ? embed.click()
          : page.keyboard.press('Tab').then(() => page.keyboard.press('Enter')));
        await embed.expectStatus('playing');
        expect((await embed.state()).tick).toBe(0);
        await embed.unmount();
      }
    },
  );

  test('a dialog covers the game only, and focuses no text field', async ({ site, page }) => {
    const embed = await site.play();
    for (const show of [
      () => embed.playOut(),
      () => embed.call('quit'),
      () => embed.call('start').then(() => embed.call('pause')),
    ]) {
      await embed.call('focus');
      await show();
      const outer = await embed.root.boundingBox();
      const inner = await embed.root.getByRole('dialog').boundingBox();
      expect(inner.y).toBeGreaterThanOrEqual(outer.y);
      expect(inner.y + inner.height).toBeLessThanOrEqual(outer.y + outer.height);
      expect(inner.width).toBeLessThanOrEqual(outer.width);
      expect(await embed.hasFocus()).toBe(true);
      await expect(embed.root.locator('input:focus, textarea:focus, :modal')).toHaveCount(0);
      await page.locator('#before').click();
      await expect(page.locator('#before')).toBeFocused();
    }
  });
});
