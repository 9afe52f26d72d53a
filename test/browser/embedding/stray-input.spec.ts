/** Input that was meant for something else. */
import { middleOf } from './finger.ts';
import { eachGame, expect, test } from './fixture.ts';
import { choose, fakeDevices, finishGame, namesIn, SETTINGS, stored } from './player.ts';

/** Keeps the moment after a game's end from passing, however slow the machine. */
const holdLongTimers = (page) =>
  page.evaluate(() => {
    const { setTimeout } = window;
    window.setTimeout = (callback, ms) => setTimeout(callback, ms > 500 ? 1e6 : ms);
  });

eachGame(() => {
  test('keys, taps and buttons from the last moment of play do nothing to the result', async ({
    site,
    page,
  }) => {
    await fakeDevices(page);
    const embed = await site.play();
    await holdLongTimers(page);
    await page.evaluate(() => window.gamepad.plug());
    await embed.playToLastTick();
    for (const key of ['Space', 'ArrowDown', 'Enter', 'r', 'q'])
      expect(await site.isPrevented(key), key).toBe(true);
    const { x, y } = await middleOf(
      embed.root.getByRole('dialog').getByRole('button', { name: 'Quit' }),
    );
    await page.mouse.click(x, y);
    await page.evaluate(() => ['a', 'a', 'start'].forEach(window.gamepad.press));
    expect(await site.scrollY()).toBe(0);
    await embed.expectStatus('over');
  });

  test('a name typed at the result goes into its field', async ({ site, page }) => {
    const embed = await site.mount({ autoStart: false });
    await finishGame(embed);
    for (const name of ['tariq', 'Rob', 'Quinn', 'Max', 'pam']) {
      await page.keyboard.type(`${name}\n`);
      await expect(namesIn(embed)).toHaveText([name]);
    }
  });

  test('the keypad’s arrows move, and switch no option', async ({ site }) => {
    const embed = await site.play({ keys: { [site.game.way]: ['ArrowDown'] } });
    const before = await embed.position();
    await site.sendKey('keydown', { code: 'Numpad7', key: 'Home' });
    await site.sendKey('keydown', { code: 'Numpad2', key: 'ArrowDown' });
    await site.run(6);
    expect(await embed.position()).toBeGreaterThan(before);
    expect(await embed.heard('onOptionsChange')).toEqual([]);
  });

  test('out of play, Q and R go by letter, in sheets too', async ({ site }) => {
    const embed = await site.play({ keys: { up: ['KeyA'], down: ['KeyS'] } });
    for (const sheet of [[], ['Help'], ['Settings']]) {
      for (const [code, key, status] of [
        ['KeyS', 'r', 'playing'],
        ['KeyA', 'q', 'ready'],
      ]) {
        await embed.call('pause');
        await choose(embed, ...sheet);
        await site.sendKey('keydown', { code, key });
        await embed.expectStatus(status);
      }
      await embed.call('start');
    }
  });

  test('keys are named by the player’s letters, in the site’s language', async ({ site }) => {
    const embed = await site.play({
      keys: { up: ['KeyW'], down: ['Space'] },
      messages: { 'key.Space': 'Espace' },
    });
    await site.sendKey('keydown', { code: 'KeyW', key: 'z' });
    await expect(embed.root.locator('.akp-tip')).toContainText(/Z .*Espace/);
  });

  test('a pad with no known mapping steers, and does not drift', async ({ site, page }) => {
    await fakeDevices(page);
    const embed = await site.play();
    await page.evaluate(() => window.gamepad.plug('', [0.5, 0.5]));
    const before = await embed.position();
    await site.run(40);
    expect(await embed.position()).toBeLessThanOrEqual(before);
    await page.evaluate((way) => window.gamepad.lean(way), site.game.way);
    await site.run(6);
    expect(await embed.position()).toBeGreaterThan(before);
  });
});

test('binding a key takes neither Shift+Tab nor an option’s digit, but does take Shift alone', async ({
  site,
  page,
}) => {
  const embed = await site.mount({ autoStart: false });
  await choose(embed, 'Settings');
  const up = embed.root.getByRole('button', { name: /^Up/ });
  await up.click().then(site.settle);
  await page.keyboard.press('1');
  await expect(up).toContainText('1 has another job');
  await page.keyboard.press('r');
  await expect(up).toContainText('R has another job');
  await page.keyboard.press('Shift+Tab');
  expect(await stored(page)).toEqual({});
  await up.click().then(site.settle);
  await page.keyboard.press('Shift');
  expect(JSON.parse((await stored(page))[SETTINGS]).keys.arkapong.up).toEqual(['ShiftLeft']);
});

test('the Enter that ends an input method’s word in Safari stays in the name field', async ({
  site,
}) => {
  const embed = await site.mount({ autoStart: false });
  await finishGame(embed);
  const field = embed.root.getByRole('textbox');
  await field.focus();
  await site.sendKey('keydown', { code: 'Enter', key: 'Enter', keyCode: 229 });
  await expect(field).toBeFocused();
});

test.describe('Roll a Ball', () => {
  test.use({ gameId: 'roll-a-ball', viewport: { width: 400, height: 700 } });

  test('a double tap on Start does not press Reset', async ({ site }) => {
    const embed = await site.mount();
    await embed.button('Start').dblclick();
    await embed.expectStatus('playing');
  });

  test('a jump after a stray Tab is a jump', async ({ site, page }) => {
    const embed = await site.play();
    await page.keyboard.press('Tab');
    await expect(embed.button('Reset')).toBeFocused();
    await page.keyboard.press('Enter');
    await site.run(4);
    await embed.expectStatus('playing');
    expect((await embed.state()).players[0].y).toBeGreaterThan(1);
  });

  test('a gamepad seat with no pad says so', async ({ site, page }) => {
    await fakeDevices(page);
    const embed = await site.mount({ autoFocus: true });
    await choose(embed, 'Player 1: Keys');
    await expect(embed.root.getByText('Player 1 has no gamepad')).toBeVisible();
    await page.evaluate(() => window.gamepad.plug());
    await expect(embed.root.getByText('Player 1 has no gamepad')).toBeHidden();
  });
});
