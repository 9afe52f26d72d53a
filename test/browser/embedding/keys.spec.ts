import { eachGame, expect, test } from './fixture.ts';
import { arrowOf } from '../../games.ts';

eachGame((game) => {
  const arrow = arrowOf(game);

  test('text typed in a host input arrives, and the game ignores it', async ({ site, page }) => {
    const embed = await site.play();
    await page.locator('#after').focus();
    await embed.call('resume');
    const before = await embed.state();
    await page.keyboard.type('r q 1 p');
    await expect(page.locator('#after')).toHaveValue('r q 1 p');
    await embed.expectStatus('playing');
    expect(await embed.state()).toEqual(before);
  });

  test('text typed in a field inside the game arrives too', async ({ site, page }) => {
    const embed = await site.play();
    await embed.evaluate((embed) =>
      embed.root().appendChild(document.createElement('input')).focus(),
    );
    const before = await embed.state();
    await page.keyboard.type('r q 1 p wasd');
    await expect(embed.root.locator('> input')).toHaveValue('r q 1 p wasd');
    await embed.expectStatus('playing');
    expect(await embed.state()).toEqual(before);
  });

  test('arrows and Space scroll the page unless the game is in play', async ({ site, page }) => {
    const embed = await site.play();
    for (const key of ['ArrowDown', 'ArrowUp', 'ArrowLeft', 'ArrowRight', 'Space']) {
      expect(await site.isPrevented(key), key).toBe(true);
    }
    expect(await site.scrollY()).toBe(0);

    await embed.call('pause');
    expect(await site.isPrevented('ArrowUp')).toBe(false);
    await page.mouse.click(5, 690);
    await page.keyboard.press('Space');
    await expect.poll(site.scrollY).toBeGreaterThan(0);
  });

  test('the browser keeps its shortcuts', async ({ site }) => {
    const embed = await site.play();
    const before = await embed.state();
    for (const modifier of ['ctrlKey', 'metaKey', 'altKey']) {
      for (const [code, key] of [
        ['KeyR', 'r'],
        ['Digit1', '1'],
        ['KeyP', 'p'],
        [arrow, arrow],
      ]) {
        expect(await site.sendKey('keydown', { code, key, [modifier]: true }), code).toBe(false);
      }
    }
    await embed.expectStatus('playing');
    expect(await embed.state()).toEqual(before);
  });

  test('Esc and P pause, and the browser still hears Esc', async ({ site, page }) => {
    const embed = await site.play();
    expect(await site.isPrevented('Escape')).toBe(false);
    await embed.expectStatus('paused');
    await page.keyboard.press('p');
    await embed.expectStatus('playing');
    await page.keyboard.press('p');
    await embed.expectStatus('paused');
  });

  test('Tab gets out of every screen, both ways', async ({ site, page }) => {
    const embed = await site.play();
    for (const show of ['restart', 'pause', 'quit', 'over']) {
      if (show === 'over') await embed.call('restart').then(() => embed.playOut());
      for (const [key, next] of [
        ['Tab', '#after'],
        ['Shift+Tab', '#before'],
      ]) {
        await embed.call('focus');
        if (show !== 'over') await embed.call(show);
        for (let stop = 0; stop < 60 && (await embed.hasFocus()); stop++) {
          await page.keyboard.press(key);
        }
        await expect(page.locator(next), `${key} after ${show}`).toBeFocused();
      }
    }
  });

  test('of two games, only the focused one answers', async ({ site, page }) => {
    await site.open({
      html: '<div id="a"></div><div id="b"></div>',
      css: 'body > div { width: 360px }',
    });
    const other = await site.mount({ autoStart: false }, '#a');
    await other.call('start');
    const focused = await site.play({}, '#b');
    const before = await other.position();
    expect(await focused.answers()).toBe(true);
    expect(await other.position()).toBeLessThanOrEqual(before);
    await page.keyboard.press('p');
    await focused.expectStatus('paused');
    await other.expectStatus('playing');
  });

  test('a key held while the player leaves the window is let go', async ({ site, page }) => {
    await site.open({ html: '<div id="slot"></div><iframe srcdoc="<input>"></iframe>' });
    const embed = await site.play();
    const before = await embed.position();
    await page.keyboard.down(arrow);
    await page.frameLocator('iframe').locator('input').focus();
    await page.keyboard.up(arrow);
    await embed.expectStatus('paused');
    await embed.call('focus');
    await embed.call('resume');
    await embed.awaitTick();
    await site.run(10);
    expect(await embed.position()).toBeLessThanOrEqual(before);
  });

  test('one keyup lets go of both Shifts', async ({ site }) => {
    async function positionAfter(downs, ups) {
      const embed = await site.play({ keys: { [game.way]: ['ShiftLeft', 'ShiftRight'] } });
      for (const code of downs)
        await site.sendKey('keydown', { code, key: 'Shift', shiftKey: true });
      for (const code of ups) await site.sendKey('keyup', { code, key: 'Shift', shiftKey: false });
      await site.run(20);
      return embed.position().finally(() => embed.unmount());
    }
    expect(await positionAfter(['ShiftLeft', 'ShiftRight'], ['ShiftRight'])).toBe(
      await positionAfter(['ShiftLeft'], ['ShiftLeft']),
    );
  });

  test('movement goes by position, and wins over a command', async ({ site }) => {
    for (const [code, key] of [
      ['KeyW', 'ц'],
      ['KeyA', 'q'],
      ['KeyW', 'W'],
    ]) {
      const embed = await site.play({ keys: { [game.way]: [code] } });
      const before = await embed.position();
      await site.sendKey('keydown', { code, key });
      await site.run(6);
      await embed.expectStatus('playing');
      expect(await embed.position(), key).toBeGreaterThan(before);
      await embed.unmount();
    }
  });

  test('commands go by letter, or by position where letters are not Latin', async ({ site }) => {
    const embed = await site.play();
    for (const [code, key, status] of [
      ['KeyP', 'l', 'playing'],
      ['KeyR', 'p', 'paused'],
      ['KeyP', 'з', 'playing'],
      ['KeyP', 'P', 'paused'],
    ]) {
      await site.sendKey('keydown', { code, key });
      await site.settle();
      await embed.expectStatus(status);
    }
  });

  test(`R and Q act in dialogs, and ${game.quitsInPlay ? 'also' : 'not'} in play`, async ({
    site,
    page,
  }) => {
    const embed = await site.play();
    await page.keyboard.press('r');
    expect((await embed.state()).tick === 0).toBe(!!game.quitsInPlay);
    await page.keyboard.press('q');
    await embed.expectStatus(game.quitsInPlay ? 'ready' : 'playing');

    for (const [key, status] of [
      ['r', 'playing'],
      ['q', 'ready'],
    ]) {
      await embed.call('start');
      await embed.call('pause');
      await page.keyboard.press(key);
      await embed.expectStatus(status);
    }
  });

  test('a tap shorter than a tick counts', async ({ site, page }) => {
    const embed = await site.play();
    const before = await embed.position();
    await page.keyboard.press(arrow);
    await site.run(6);
    expect(await embed.position()).toBeGreaterThan(before);
  });
});
