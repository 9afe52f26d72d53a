/** Arkapong's modes on a host's page. */
import { axeIn } from '../axe.ts';
import { middleOf } from './finger.ts';
import { expect, SWEEP, test } from './fixture.ts';
import { BOX_PAGE, expectControlsInReach, setBox, shareOfBox } from './geometry.ts';
import { choose, fakeDevices, screenOf } from './player.ts';

/** The first falls to any serve. */
const SHORT_LEVELS = `${'..............*\n'.repeat(9)}---\nxx\n---\n++`;

async function inMode(site, mode, props = {}) {
  const embed = await site.mount({ mode, autoFocus: true, ...props });
  await expect.poll(async () => (await embed.state()).mode).toBe(mode);
  await site.settle();
  return embed;
}

const isHeld = async (embed) => !!(await embed.state()).balls[0].hold;

test(
  'no mode is fetched until it is chosen, in Pause',
  { tag: '@main' },
  async ({ site, page }) => {
    const scripts = [];
    page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response));
    const hasCampaign = async () =>
      (await Promise.all(scripts.map((script) => script.text()))).join().includes('bossWindUp');
    const embed = await site.play({ modes: 'all' });
    await page.keyboard.press('p');
    await choose(embed, 'Modes');
    await expect(screenOf(embed, 'Modes').locator('canvas')).toHaveCount(6);
    expect(await hasCampaign()).toBe(false);

    await embed.root.getByRole('button', { name: 'Campaign' }).click();
    await expect(embed.button('Play level 1')).toBeFocused();
    await page.keyboard.press('Enter');
    await embed.expectStatus('playing');
    expect([await hasCampaign(), (await embed.state()).bricks.length]).toEqual([true, 27]);
    await site.settle();
    await expect(embed.canvas).toHaveCount(1);
    await expect(embed.root.getByRole('group', { name: 'Options' })).toHaveCount(0);
  },
);

test('Space, a click and a pad’s A each serve', async ({ site, page }) => {
  await fakeDevices(page);
  const embed = await inMode(site, 'campaign');
  const holdA = () => page.evaluate(() => (navigator.getGamepads()[1].buttons[0].pressed = true));
  await page.evaluate(() => window.gamepad.plug());
  for (const fire of [() => page.keyboard.press('Space'), () => embed.click(), holdA]) {
    await embed.call('restart');
    await site.run(3);
    expect(await isHeld(embed)).toBe(true);
    await fire();
    await site.run(3);
    expect(await isHeld(embed)).toBe(false);
  }
  expect(await site.scrollY()).toBe(0);
});

test('a cleared level shows its stars, and opens the next on the map, on a later visit too', async ({
  site,
  page,
}) => {
  const first = await inMode(site, 'campaign', { levels: SHORT_LEVELS });
  await page.keyboard.press('Space');
  await site.run(20, 4);
  await site.skipSecond();
  await choose(first, 'Yes');
  await first.evaluate((embed) => {
    for (let frame = 0; frame < 100 && !(embed.handle().getState().clearTicks > 20); frame++)
      window.heldFrames.run(1, 15);
  });
  await expect(first.root.locator('.akp-stars > *')).toHaveText([
    'Cleared',
    'No life lost',
    /par 0:29/,
  ]);
  await first.call('quit');

  await site.open();
  const embed = await inMode(site, 'campaign', {
    levels: SHORT_LEVELS.toUpperCase(),
    autoStart: false,
  });
  await expect(embed.button('Play level 2')).toBeVisible();
  await choose(embed, 'Levels');
  await expect(embed.button('Level 1: 3 of 3 stars')).toBeEnabled();
  await expect(embed.button('Level 3: not reached yet')).toBeDisabled();
  expect((await axeIn(page).include('#slot').analyze()).violations).toEqual([]);
  await choose(embed, 'Level 2: 0 of 3 stars');
  await embed.expectStatus('playing');
  expect([(await embed.state()).level, await embed.hasFocus()]).toEqual([2, true]);
});

test('bad levels are named in the box, with their line and column', async ({ site }) => {
  const embed = await site.mount({ mode: 'campaign', levels: 'oo\no?' });
  await expect(embed.root.getByRole('alert')).toContainText('levels, line 2, column 2');
  await site.settle();
  expect(await embed.heard('onError')).toHaveLength(1);
  await embed.update({ levels: 'oo' });
  await expect(embed.root.getByRole('alert')).toHaveCount(0);
  expect((await embed.state()).bricks).toHaveLength(2);
});

test('survival announces each wave, and takes no option from the player', async ({
  site,
  page,
}) => {
  const embed = await inMode(site, 'survival', { seed: 2, difficulty: 'easy' });
  await page.keyboard.press('8');
  await site.run(81, 4);
  await expect(embed.root.getByText('Wave 2: Grow')).toBeAttached();
  expect((await embed.state()).options).toMatchObject({ growBlock: true, muncher: false });
});

test('two friends share the keyboard, and the result names the winner', async ({ site, page }) => {
  const embed = await inMode(site, 'versus', { autoStart: false });
  await choose(embed, 'A friend', 'New game');
  for (const key of ['w', 'ArrowDown']) await page.keyboard.down(key);
  await site.run(30);
  expect((await embed.state()).paddles).toMatchObject({ left: { y: 2.5 }, right: { y: 24.5 } });
  await embed.playOut();
  const [{ winners }] = await embed.heard('onGameOver');
  await expect(screenOf(embed, `Player ${winners[0] + 1} wins`)).toContainText('7–');
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('a tap serves', async ({ site, page }) => {
    const embed = await inMode(site, 'campaign');
    const { x, y } = await middleOf(embed.field);
    await page.touchscreen.tap(x, y);
    await site.run(2);
    expect(await isHeld(embed)).toBe(false);
  });

  for (const [way, box, fingers] of [
    [
      'side by side',
      [800, 450],
      [
        [0.2, 0.25],
        [0.8, 0.75],
      ],
    ],
    [
      'across a turned arena',
      [390, 690],
      [
        [0.75, 0.2],
        [0.25, 0.8],
      ],
    ],
  ]) {
    test(`two fingers steer a paddle each, ${way}`, async ({ site, page }) => {
      await site.open(BOX_PAGE);
      const embed = await inMode(site, 'versus', { autoStart: false, style: { height: '100%' } });
      await setBox(site, box);
      await choose(embed, 'A friend', 'New game');
      const { x, y, width, height } = await embed.field.boundingBox();
      const touchPoints = fingers.map(([across, down], id) => ({
        id,
        x: x + across * width,
        y: y + down * height,
      }));
      const cdp = await page.context().newCDPSession(page);
      await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
      await site.run(30);
      await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      const { left, right } = (await embed.state()).paddles;
      expect([Math.round(left.y), Math.round(right.y)]).toEqual([7, 20]);
    });
  }

  for (const mode of ['campaign', 'survival', 'versus']) {
    test(`${mode} keeps its arena large and its controls in reach`, SWEEP, async ({ site }) => {
      await site.open(BOX_PAGE);
      const embed = await inMode(site, mode, {
        autoStart: false,
        modes: 'all',
        style: { height: '100%' },
      });
      for (const box of [
        [280, 180],
        [280, 650],
        [667, 331],
      ]) {
        await setBox(site, box);
        await embed.call('quit');
        await expectControlsInReach(embed, box);
        await embed.call('start');
        expect(await shareOfBox(embed, box)).toBeGreaterThanOrEqual(0.85);
        await expectControlsInReach(embed, box);
      }
    });
  }
});

test('the terminal theme draws the campaign in characters', async ({ site }) => {
  const embed = await inMode(site, 'campaign', {
    theme: 'terminal',
    levels: 'boss: 1\n......o3#*w',
  });
  await expect(embed.root.locator('.akp-text')).toContainText('[]33##**WW');
  await expect(embed.root.locator('.akp-text')).toContainText('========');
});
