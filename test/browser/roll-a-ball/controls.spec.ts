import { expect, test } from '../embedding/fixture.ts';
import { airborne, ballsOf, plugInPads, seat, seatButton, start } from './yard.ts';

test.use({ gameId: 'roll-a-ball', viewport: { width: 480, height: 600 } });

/** Away from where Start was pressed, or it might count as a double tap. */
const OFF_CENTRE = { position: { x: 4, y: 16 } };
const DESK = ['Keys', 'Keys', 'Mouse'];

/** Which way each ball goes, across and toward the camera. */
const headings = async (embed) =>
  (await ballsOf(embed)).map(({ vx, vz }) => [vx, vz].map((speed) => Math.sign(speed) || 0));

async function pointAt(page, embed, across, down) {
  const { x, y, width, height } = await embed.field.boundingBox();
  await page.mouse.move(x + width * across, y + height * down);
}

for (const jumps of [
  ['ShiftRight', 'ShiftLeft', 'KeyB'],
  ['Enter', 'Space', 'KeyB'],
]) {
  test(`three players roll at once, and jump with ${jumps.join(', ')}`, async ({ site, page }) => {
    const embed = await start(site, DESK);
    await pointAt(page, embed, 0.7, 0.2);
    for (const key of ['ArrowRight', 'ArrowDown', 'KeyA', 'KeyS']) await page.keyboard.down(key);
    await site.run(1, 4);
    const outward = [
      [1, 1],
      [-1, 1],
      [1, -1],
    ];
    expect(await headings(embed)).toEqual(outward);
    expect(await airborne(embed)).toEqual([false, false, false]);

    for (const [seat, key] of jumps.entries()) {
      await page.keyboard.down(key);
      await site.run(1, 15);
      expect(await airborne(embed), key).toEqual([0, 1, 2].map((other) => other <= seat));
    }
    expect(await headings(embed)).toEqual(outward);
    await embed.expectStatus('playing');
  });
}

test(
  'up, left, W, D and the mouse each push their own ball alone',
  { tag: '@main' },
  async ({ site, page }) => {
    const embed = await start(site, DESK);
    await page.mouse.move(5, 595);
    for (const [key, seat, heading] of [
      ['ArrowUp', 0, [0, -1]],
      ['ArrowLeft', 0, [-1, 0]],
      ['KeyW', 1, [0, -1]],
      ['KeyD', 1, [1, 0]],
      [null, 2, [-1, 1]],
    ]) {
      await embed.call('restart');
      await site.countDown(embed);
      await (key ? page.keyboard.press(key) : pointAt(page, embed, 0.3, 0.8));
      await site.run(1, 15);
      const expected = [0, 1, 2].map((other) => (other === seat ? heading : [0, 0]));
      expect(await headings(embed), String(key)).toEqual(expected);
    }
  },
);

test('each gamepad seat has a pad of its own, beside a player on the keys', async ({
  site,
  page,
}) => {
  await plugInPads(page, 2);
  const embed = await start(site, ['Keys', 'Gamepad', 'Gamepad']);
  await page.evaluate(() => {
    window.pads[0].axes = [-1, 0];
    window.pads[1].axes = [0, -1];
  });
  await page.keyboard.down('ArrowRight');
  await page.keyboard.down('KeyS');
  await site.run(1, 4);
  expect(await headings(embed)).toEqual([
    [1, 0],
    [-1, 0],
    [0, -1],
  ]);

  for (const pad of [1, 0]) {
    await page.evaluate((pad) => (window.pads[pad].buttons[0].pressed = true), pad);
    await site.run(1, 15);
    expect(await airborne(embed)).toEqual([false, pad === 0, true]);
  }
});

test('the count buttons show only active players, and are hidden in play', async ({ site }) => {
  const embed = await site.mount({ autoStart: false });
  const counts = embed.root.getByRole('group', { name: 'Players' });
  const scores = embed.root.locator('.akp-seat-score');
  for (const count of [3, 1, 2]) {
    await embed.button(String(count)).click();
    await expect(counts.getByRole('button', { pressed: true })).toHaveText(String(count));
    await expect(scores).toHaveCount(count);
    expect(await ballsOf(embed)).toHaveLength(count);
  }
  await embed.button('Start').click();
  await expect(counts).toBeHidden();
  await expect(scores).toHaveCount(2);
  await embed.button('Reset').click(OFF_CENTRE);
  await expect(counts.getByRole('button', { pressed: true })).toHaveText('2');
});

for (const how of ['a click', 'Enter', 'Space', 'the site']) {
  test(`started by ${how}, the one button becomes Reset, which no jump presses`, async ({
    site,
    page,
  }) => {
    const embed = await site.mount({ autoStart: false, defaultPlayers: 2 });
    const button = await embed.button('Start').elementHandle();
    await button.focus();
    if (how === 'the site') await embed.call('start');
    else await (how === 'a click' ? button.click() : button.press(how));
    await site.untilMovable(embed);
    expect(await button.innerText()).toBe('Reset');
    await expect(embed.root).toBeFocused();

    for (const key of ['Enter', 'Space']) await page.keyboard.press(key);
    await site.run(1, 15);
    await embed.expectStatus('playing');
    expect(await airborne(embed)).toEqual([true, true]);
  });
}

test('Reset brings new cubes, and puts back balls, scores, clock and notices', async ({
  site,
  page,
}) => {
  const embed = await start(site, ['Keys', 'Bot']);
  const before = await embed.state();
  await page.keyboard.down('ArrowRight');
  await site.run(20, 4);
  const clock = embed.root.locator('[data-stat$=time] .akp-value');
  await expect(clock).toHaveText('1:55');
  await expect(embed.root.locator('.akp-notice')).not.toHaveCount(0);

  await embed.button('Reset').click(OFF_CENTRE);
  await embed.expectStatus('ready');
  await expect(clock).toHaveText('2:00');
  await expect(embed.root.locator('.akp-notice')).toHaveCount(0);
  const { cubes, players } = await embed.state();
  expect(cubes).toHaveLength(12);
  expect(cubes).not.toEqual(before.cubes);
  expect(players).toMatchObject([
    { x: 2.5, score: 0 },
    { x: -2.5, score: 0 },
  ]);
  await expect(seatButton(embed, 2)).toContainText('Bot');
  expect(await embed.hasFocus()).toBe(true);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test('one thumb rolls and the other jumps, against two bots', async ({ site, page }) => {
    const embed = await site.mount({ autoStart: false });
    await embed.button('3').tap();
    for (const [seat, control] of ['Touch', 'Bot', 'Bot'].entries()) {
      await expect(seatButton(embed, seat + 1)).toContainText(control);
    }
    await embed.button('Start').tap();
    await site.untilMovable(embed);

    const thumbOn = async (selector, id) => {
      const { x, y, width, height } = await embed.root.locator(selector).boundingBox();
      return { id, x: x + width / 2, y: y + height / 2 };
    };
    const [left, right] = [await thumbOn('.akp-stick', 0), await thumbOn('.akp-jump', 1)];
    const cdp = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      cdp.send('Input.dispatchTouchEvent', { type, touchPoints });

    await touch('touchStart', left);
    const leaning = { ...left, x: left.x + 30, y: left.y - 30 };
    await touch('touchMove', leaning);
    await site.run(1, 4);
    const [own, ...bots] = await headings(embed);
    expect(own).toEqual([1, -1]);
    expect(bots).not.toContainEqual([0, 0]);

    await touch('touchStart', leaning, right);
    await site.run(1, 15);
    expect((await airborne(embed))[0]).toBe(true);

    await touch('touchEnd');
    await expect(embed.root.locator('.akp-stick > *')).toHaveCSS('translate', /^0(%|px)( 0%)?$/);
    expect(await site.scrollY()).toBe(0);
    await embed.playOut();
    expect((await embed.state()).cubes).toEqual([]);
  });
});

test.describe('as an element', () => {
  test.use({ build: 'widget' });

  test('players applies at once on the title screen, and else from the next game', async ({
    site,
    page,
  }) => {
    const embed = await site.mount({ autoStart: false });
    const setPlayers = async (count) => {
      const element = page.locator('arkapong-game');
      await element.evaluate((game, count) => game.setAttribute('players', count), count);
      await site.settle();
    };
    const scores = embed.root.locator('.akp-seat-score');
    await setPlayers('3');
    await expect(scores).toHaveCount(3);

    await embed.button('Start').click();
    await site.untilMovable(embed);
    const before = await embed.state();
    await setPlayers('2');
    expect(await embed.state()).toEqual(before);
    await embed.call('restart');
    await expect(scores).toHaveCount(2);

    await setPlayers('4');
    await expect(embed.root.getByRole('alert')).toContainText('players');
  });
});

test('the hint names the keys of the seats in use', async ({ site }) => {
  for (const [controls, hint] of [
    [['Keys'], /^↑ ← ↓ → to roll · Right Shift to jump$/],
    [['Keys', 'Bot', 'Bot'], /^↑ ← ↓ → to roll/],
    [['Keys', 'Keys'], /2: W A S D, Left Shift jumps$/],
    [DESK, /3: mouse, B jumps$/],
  ]) {
    const embed = await seat(site, controls);
    await expect(embed.root.locator('.akp-tip')).toHaveText(hint);
    await embed.unmount();
  }
});
