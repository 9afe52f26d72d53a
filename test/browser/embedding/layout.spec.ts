import { eachGame, expect, SWEEP, test } from './fixture.ts';
import { BOX_PAGE, BOXES, expectControlsInReach, setBox, shareOfBox } from './geometry.ts';
import { choose, finishGame, SCORES, screenOf, store } from './player.ts';

test.use({ hasTouch: true, isMobile: true, viewport: { width: 1300, height: 900 } });

const PARTS = ['.akp-info', '.akp-arena', '.akp-options', '.akp-toolbar'];

eachGame((game) => {
  test('in any box the arena comes first, and every control is in reach', async ({ site }) => {
    await site.open(BOX_PAGE);
    const embed = await site.play(game.busyProps);
    for (const box of BOXES) {
      await setBox(site, box);
      await embed.call('start');
      expect(await embed.root.boundingBox()).toMatchObject({ width: box[0], height: box[1] });
      expect.soft(await shareOfBox(embed, box), box.join(' by ')).toBeGreaterThanOrEqual(0.85);
      await expectControlsInReach(embed, box);
    }
  });

  test(
    'in any box each screen keeps its main buttons and any warning in view',
    SWEEP,
    async ({ site, page }) => {
      await site.open(BOX_PAGE);
      await store(page, { [SCORES]: '{bad' });
      const embed = await site.mount({ autoStart: false, ...game.busyProps });
      const screens = {
        title: async () => {},
        pause: async () => (await embed.call('start'), embed.call('pause')),
        async over() {
          await embed.update({ ...game.rankedProps });
          await embed.call('quit');
          if (game.rankedProps) await choose(embed, '1');
          await finishGame(embed);
          await embed.root.getByText('Keep scores on this device?').tap();
          await expect(embed.root.getByText('Saving on this device failed')).toBeVisible();
          await embed.root.evaluate((root) =>
            root.getAnimations({ subtree: true }).forEach((each) => each.finish()),
          );
        },
      };
      for (const [name, show] of Object.entries(screens)) {
        await test.step(name, async () => {
          await show();
          for (const box of BOXES) {
            await setBox(site, box);
            await expectControlsInReach(embed, [name, ...box]);
          }
        });
      }
    },
  );

  test('the menu pauses, and holds what a small box has folded away', async ({ site }) => {
    await site.open(BOX_PAGE);
    await setBox(site, [280, 180]);
    const embed = await site.play();
    await embed.button('Menu').tap();
    await embed.expectStatus('paused');
    await expectControlsInReach(embed, [280, 180]);
    await choose(embed, 'About');
    await expect(screenOf(embed, 'About')).toBeVisible();
    await choose(embed, 'Back');
    await embed.button('Menu').tap();
    await choose(embed, 'Resume');
    await embed.expectStatus('playing');
  });

  test('compact is one strip, and bare one button', async ({ site }) => {
    await site.open({ html: '<div id="slot"></div>', css: '#slot { width: 500px }' });
    const embed = await site.play({ layout: 'compact' });
    const buttons = () =>
      embed.root.getByRole('button').evaluateAll((all) => all.map((each) => each.ariaLabel));
    const spare = async () =>
      (await embed.root.boundingBox()).height -
      (await embed.root.locator('.akp-arena').boundingBox()).height;
    expect(await buttons()).toEqual(['Pause', 'Mute', 'Menu']);
    await expect(embed.root.locator('[data-stat=score]').first()).toBeVisible();
    expect(await spare()).toBe(32);

    await embed.update({ layout: 'bare' });
    expect(await buttons()).toEqual(['Menu']);
    expect(await spare()).toBe(0);
    await embed.expectStatus('playing');

    await embed.update({ layout: 'tiny' });
    await expect(embed.root.getByRole('alert')).toContainText(
      'layout must be one of auto, compact, bare',
    );
  });

  test('in a low window with a free height, the window is the box', async ({ site, page }) => {
    await page.setViewportSize({ width: 750, height: 342 });
    await site.open({ html: '<div id="slot"></div>' });
    const embed = await site.play();
    expect((await embed.root.boundingBox()).height).toBe(342);
    expect(await shareOfBox(embed, [750, 342])).toBeGreaterThanOrEqual(0.85);
  });
});

test('with a free height the four parts are stacked, also after a set height is taken away', async ({
  site,
  page,
}) => {
  await site.open({ html: '<div id="slot"></div>', css: '#slot { width: 360px }' });
  const embed = await site.play();
  const stacked = await embed.layout();
  const boxes = await Promise.all(PARTS.map((part) => embed.root.locator(part).boundingBox()));
  boxes.slice(1).forEach(({ y }, at) => expect(y).toBeCloseTo(boxes[at].y + boxes[at].height, 0));

  await setBox(site, [360, 200]);
  await expect(embed.button('Menu')).toBeVisible();
  await page.locator('#slot').evaluate((slot) => (slot.style.height = ''));
  await expect.poll(embed.layout).toEqual(stacked);
});

test('names are whole at 320 px, beside all eight options', async ({ site, page }) => {
  await site.open({ html: '<div id="slot"></div>', css: '#slot { width: 320px }' });
  const notes =
    'aiPaddle curvedPaddles pointsBlocks growBlock shrinkBlock splitterBlock windBlock muncher'.split(
      ' ',
    );
  const row = {
    id: 'a',
    table: 'arkapong/normal',
    name: 'Maximilianus',
    score: 12345,
    tiebreak: 0,
    notes,
    at: 1,
  };
  await store(page, { [SCORES]: { nickname: '', rows: [row] } });
  const embed = await site.mount({ autoStart: false });
  await choose(embed, 'High scores');
  const fit = await embed.root.locator('.akp-name').evaluate((name) => ({
    overflow:
      name.parentElement.scrollWidth -
      name.parentElement.clientWidth +
      name.scrollWidth -
      name.clientWidth,
    lines: Math.round(name.offsetHeight / parseFloat(getComputedStyle(name).lineHeight)),
  }));
  expect(fit).toEqual({ overflow: 0, lines: 1 });
});

test('notices keep clear of Paused', async ({ site, page }) => {
  await site.open({ html: '<div id="slot"></div>', css: '#slot { width: 320px }' });
  const embed = await site.play();
  for (const key of '123p4') await page.keyboard.press(key);
  await site.settle();
  const heading = await embed.root.getByRole('heading', { name: 'Paused' }).boundingBox();
  const notices = await embed.root.locator('.akp-notices').boundingBox();
  expect(notices.y).toBeGreaterThan(heading.y + heading.height);
});

test.describe('on a phone', () => {
  const PHONES = [
    [320, 200],
    [360, 640],
    [844, 390],
  ];
  const bottomOf = ({ y, height }) => y + height;

  const smallTextIn = (root) =>
    [...root.querySelectorAll('*')]
      .filter((each) => !each.children.length && each.textContent && each.checkVisibility())
      .filter((each) => parseFloat(getComputedStyle(each).fontSize) < 11)
      .map((each) => each.textContent);

  test('no text in play or on the result is under 11 px, and a field is 40 px high', async ({
    site,
  }) => {
    await site.open(BOX_PAGE);
    const embed = await site.play();
    for (const show of [async () => {}, () => finishGame(embed)]) {
      await show();
      for (const box of PHONES) {
        await setBox(site, box);
        expect.soft(await embed.root.evaluate(smallTextIn), box.join(' by ')).toEqual([]);
      }
    }
    await embed.root.getByText('Game over').first().tap();
    expect((await embed.root.getByRole('textbox').boundingBox()).height).toBeGreaterThanOrEqual(40);
  });

  test('a name of twelve Ws overlaps nothing in its row', async ({ site, page }) => {
    await site.open({ html: '<div id="slot"></div>', css: '#slot { width: 280px }' });
    const notes = ['aiPaddle', 'curvedPaddles', 'windBlock', 'muncher'];
    const row = { id: 'a', table: 'arkapong/normal', score: 123456, tiebreak: 0, notes, at: 1 };
    await store(page, { [SCORES]: { nickname: '', rows: [{ ...row, name: 'W'.repeat(12) }] } });
    const embed = await site.mount({ autoStart: false });
    await choose(embed, 'High scores');
    const boxOf = (selector) => embed.root.locator(selector).first().boundingBox();
    const parts = ['.akp-name', '.akp-notes .akp-badge', '.akp-points', '.akp-scores'];
    const [name, badge, points, table] = await Promise.all(parts.map(boxOf));
    expect(name.x + name.width).toBeLessThanOrEqual(badge.x);
    expect(points.x + points.width).toBeLessThanOrEqual(table.x + table.width);
  });

  test('the tour’s medal is below its label', async ({ site }) => {
    site.useGame('roll-a-ball');
    await site.open(BOX_PAGE);
    const embed = await site.mount({ mode: 'tour' });
    await setBox(site, [844, 390]);
    const target = embed.root.locator('[data-stat$=target]');
    const label = await target.locator('.akp-label').boundingBox();
    expect((await target.locator('.akp-medal').boundingBox()).y).toBeGreaterThanOrEqual(
      bottomOf(label),
    );
  });

  test('several seats’ sticks are below the yard', async ({ site }) => {
    site.useGame('roll-a-ball');
    await site.open(BOX_PAGE);
    const embed = await site.mount({ defaultPlayers: 2 });
    const seat = embed.root.getByRole('button', { name: /^Player 2/ });
    while ((await seat.getAttribute('aria-label')) !== 'Player 2: Touch') await seat.tap();
    await embed.button('Start').tap();
    await expect(embed.root.locator('.akp-stick')).toHaveCount(2);
    for (const box of PHONES) {
      await setBox(site, box);
      const sticks = await embed.root.locator('.akp-sticks').boundingBox();
      expect(sticks.y, box.join(' by ')).toBeGreaterThanOrEqual(
        bottomOf(await embed.field.boundingBox()),
      );
    }
  });
});
