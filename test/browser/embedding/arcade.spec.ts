/** The arcade on a host's page. Each game in it is the one that the other files test. */
import { expect, test } from './fixture.ts';
import { BOX_PAGE, BOXES, expectControlsInReach, setBox } from './geometry.ts';

test.use({ gameId: 'arcade' });

const expectShown = (embed, game) => expect(embed.root).toHaveAttribute('data-game', game);

test('it takes no focus and runs nothing until a game is chosen', async ({ site, page }) => {
  const embed = await site.mount({ autoStart: true });
  await expectShown(embed, 'arcade');
  expect([await embed.hasFocus(), await embed.state()]).toEqual([false, null]);
  await site.expectIdle();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test(
  'it is played by keyboard alone, and the site hears which game',
  { tag: '@main' },
  async ({ site, page }) => {
    const embed = await site.mount({ autoFocus: true });
    await embed.button('Arkapong').focus();
    await page.keyboard.press('Enter');
    await embed.expectStatus('playing');
    site.useGame('arkapong');
    await site.untilMovable(embed);
    expect(await embed.answers()).toBe(true);
    await embed.playOut();
    expect(await embed.heard('onGameOver')).toMatchObject([{ game: 'arkapong', seed: 7 }]);
    await embed.button('All games').press('Enter');
    await expectShown(embed, 'arcade');
    await expect.poll(embed.hasFocus).toBe(true);
  },
);

test('unmounted in play, it leaves nothing behind', async ({ site, page }) => {
  // React adds one listener to the document for good, with its first root.
  await (await site.mount()).unmount();
  const before = await page.evaluate(() => window.probe.held());

  const playing = await site.mount();
  await playing.button('Arkapong').click();
  await playing.expectStatus('playing');
  await playing.unmount();

  await site.expectIdle();
  expect(await page.evaluate(() => window.probe.held())).toEqual(before);
  await expect(page.locator('canvas, [data-game]')).toHaveCount(0);
});

test('every poster is whole and in the box from 280 to 1,280 px', async ({ site, page }) => {
  await site.open({ html: '<div id="slot"></div>' });
  const embed = await site.mount();
  for (const width of [280, 360, 600, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    for (const name of ['Arkapong', 'Maze Chase', 'Roll a Ball']) {
      await expect(embed.button(name)).toBeInViewport({ ratio: 0.99 });
      expect((await embed.button(name).boundingBox()).width).toBeGreaterThan(110);
    }
  }
});

test('a game and the way back together fit a low window', async ({ site, page }) => {
  await page.setViewportSize({ width: 1280, height: 600 });
  await site.open({ html: '<div id="slot"></div>' });
  const embed = await site.mount();
  await embed.button('Arkapong').click();
  await expectShown(embed, 'arkapong');
  expect((await embed.root.boundingBox()).height).toBeLessThanOrEqual(600);
});

test('the arrows and Enter work on the picker at once, and its keys may be any game’s', async ({
  site,
  page,
}) => {
  const embed = await site.mount({ autoFocus: true, keys: { jump: ['KeyJ'] } });
  for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expectShown(embed, 'maze-chase');
  await embed.button('All games').click();
  await expectShown(embed, 'arcade');
  await site.settle();
  await page.keyboard.press('Enter');
  await expectShown(embed, 'arkapong');
  expect(await embed.heard('onError')).toEqual([]);
});

test('going back to the picker enters the score, and says so', async ({ site }) => {
  const embed = await site.mount({ autoFocus: true });
  await embed.button('Arkapong').click();
  await embed.expectStatus('playing');
  site.useGame('arkapong');
  await site.untilMovable(embed);
  await embed.answers();
  await site.run(8, 4);
  await embed.button('All games').click();
  await expect(embed.root.getByText('Score 1: rank 1 on this device')).toBeVisible();
});

test('in any box the picker shows every game, and all its buttons', async ({ site, page }) => {
  await page.setViewportSize({ width: 1300, height: 900 });
  await site.open(BOX_PAGE);
  const embed = await site.mount();
  for (const box of BOXES) {
    await setBox(site, box);
    await expectControlsInReach(embed, box, '.');
  }
});

test('in any box a game that cannot run has a way back to the picker', async ({ site, page }) => {
  await page.setViewportSize({ width: 1300, height: 900 });
  await site.open(BOX_PAGE);
  const embed = await site.mount();
  for (const box of BOXES) {
    await setBox(site, box);
    await embed.button('Maze Chase').click();
    await expectShown(embed, 'maze-chase');
    await embed.update({ theme: 'plaid' });
    await expect(embed.root.getByRole('alert')).toContainText('plaid');
    await expect(embed.button('All games'), `in ${box}`).toBeVisible();
    await embed.button('All games').click();
    await expectShown(embed, 'arcade');
    await embed.update({ theme: 'dark' });
  }
});

test('a mode that the site echoes stays with its game', async ({ site }) => {
  const embed = await site.mount({ modes: 'all', autoStart: false });
  const lastMode = async () => (await embed.heard('onModeChange')).at(-1);
  const modeName = embed.root.locator('.akp-mode-name');
  await embed.button('Arkapong').click();
  await embed.button('Modes').click();
  await embed.root.getByRole('button', { name: /^Daily/ }).click();
  await expect.poll(lastMode).toEqual({ game: 'arkapong', mode: 'daily' });
  await embed.update({ mode: 'daily' });

  await embed.button('All games').click();
  await embed.button('Maze Chase').click();
  await expect.poll(lastMode).toEqual({ game: 'maze-chase', mode: 'classic' });
  await embed.update({ mode: 'classic' });
  await expect(modeName).toHaveCount(0);

  await embed.button('All games').click();
  await embed.button('Arkapong').click();
  await expect(modeName).toContainText('Daily');
});

test('a mode that the site chooses is for every game', async ({ site }) => {
  const embed = await site.mount({ game: 'arkapong', autoStart: false });
  await expectShown(embed, 'arkapong');
  await embed.update({ mode: 'daily' });
  await embed.update({ game: 'maze-chase' });
  await expectShown(embed, 'maze-chase');
  await expect(embed.root.locator('.akp-mode-name')).toContainText('Daily');
});

test('a new game prop keeps the focus where it is, in the game or out', async ({
  site,
  page,
  build,
}) => {
  test.skip(build === 'widget', 'The element’s game attribute names the arcade itself.');
  await site.open({ html: '<button id="outside">Host</button><div id="slot"></div>' });
  const embed = await site.mount({ game: 'arkapong', autoStart: false });
  await expectShown(embed, 'arkapong');
  await embed.call('focus');
  for (const game of ['maze-chase', null, 'arkapong']) {
    await embed.update({ game });
    await expectShown(embed, game ?? 'arcade');
    await expect.poll(embed.hasFocus).toBe(true);
  }
  await page.locator('#outside').focus();
  await embed.update({ game: 'maze-chase' });
  await expectShown(embed, 'maze-chase');
  await site.settle();
  await expect(page.locator('#outside')).toBeFocused();
});

test('in any box the title has one way back', async ({ site, page }) => {
  await page.setViewportSize({ width: 1300, height: 900 });
  await site.open(BOX_PAGE);
  const embed = await site.mount({ autoStart: false });
  await embed.button('Arkapong').click();
  await expectShown(embed, 'arkapong');
  for (const box of BOXES) {
    await setBox(site, box);
    await expect(embed.root.getByRole('button', { name: 'All games' })).toHaveCount(1);
    await expectControlsInReach(embed, box);
  }
});

test('Tab from a result’s buttons reaches the way back', async ({ site, page }) => {
  const embed = await site.mount({ autoFocus: true });
  await embed.button('Arkapong').click();
  await embed.expectStatus('playing');
  site.useGame('arkapong');
  await embed.playOut();
  await embed.root.getByRole('dialog').getByRole('button', { name: 'Quit' }).focus();
  await page.keyboard.press('Tab');
  await expect(embed.button('All games')).toBeFocused();
});
