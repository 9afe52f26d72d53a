import { expect, test } from '../embedding/fixture.ts';
import { COLOURS, gatherByPad, plugInPads, runUntil, start } from './yard.ts';

test.use({ gameId: 'roll-a-ball', viewport: { width: 480, height: 600 } });

const lastNotice = (embed) => embed.root.locator('.akp-notice').last();
const stat = (embed, name) => embed.root.locator(`[data-stat$=${name}] .akp-value`);
const topTen = (embed) => embed.root.getByRole('list', { name: 'High scores' });

async function expectNotice(embed, text, seat) {
  await expect(lastNotice(embed)).toHaveText(text);
  await expect(lastNotice(embed)).toHaveCSS('color', COLOURS[seat]);
}

test('the last cube ends the game, and the winner is named in their colour', async ({ site }) => {
  const embed = await start(site, ['Keys', 'Bot']);
  await runUntil(embed, ({ cubes }) => cubes.length < 12);
  await expectNotice(embed, 'Player 2 got a cube: +1', 1);
  await expect(stat(embed, 'cubes')).toHaveText('11');

  await embed.playOut();
  const { cubes, ticksLeft, players } = await embed.state();
  expect(cubes).toEqual([]);
  expect(ticksLeft).toBeGreaterThan(0);
  const dialog = embed.root.getByRole('dialog', { name: 'Player 2 wins!' });
  await expect(dialog.getByRole('heading')).toHaveCSS('color', COLOURS[1]);
  const scores = players.map(({ score }) => score);
  await expect(dialog.locator('.akp-verdict .akp-value')).toHaveText(scores.map(String));
  await expectNotice(embed, 'Player 2 wins!', 1);
  expect(await embed.heard('onGameOver')).toMatchObject([{ scores, winners: [1], won: false }]);
});

test('the clock warns, then ends the game, and those who tie are named', async ({ site, page }) => {
  const embed = await start(site, ['Keys', 'Keys', 'Gamepad']);
  for (const [seat, colour] of COLOURS.entries()) {
    await expect(stat(embed, 'score').nth(seat)).toHaveCSS('color', colour);
  }
  // In and out of a wall until player 2 is last, whatever cubes lay on the way.
  while ((await embed.state()).players[1].score >= 0) {
    await page.keyboard.down('KeyA');
    await site.run(12, 4);
    await page.keyboard.down('KeyD');
    await site.run(2, 4);
    await page.keyboard.up('KeyA');
    await page.keyboard.up('KeyD');
  }
  await expectNotice(embed, 'Player 2 hit a wall: −1', 1);
  await expect(stat(embed, 'score').nth(1)).toHaveText(/^-\d$/);

  await runUntil(embed, ({ ticksLeft }) => ticksLeft <= 300);
  await expect(lastNotice(embed)).toHaveText('5 seconds left!');
  await expect(stat(embed, 'time')).toHaveText('0:05');
  await embed.playOut();
  await expect(stat(embed, 'time')).toHaveText('0:00');
  await expect(embed.root.getByRole('dialog').getByRole('heading')).toHaveText(
    'Players 1 & 3 tie!',
  );
  expect(await embed.heard('onGameOver')).toMatchObject([{ winners: [0, 2] }]);
});

test('the higher ball wins a collision, in a notice that fades', async ({ site, page }) => {
  const embed = await start(site, ['Keys', 'Keys']);
  await page.keyboard.down('ArrowLeft');
  await runUntil(embed, ({ players: [a, b] }) => a.x - b.x < 2.2);
  await page.keyboard.press('ShiftRight');
  await runUntil(embed, ({ players }) => players[1].score < 0);
  await expectNotice(embed, 'Player 1 landed on player 2', 0);
  await expect(lastNotice(embed)).toHaveCSS('animation-duration', '3s');
  await expect(lastNotice(embed)).toBeHidden();
});

test('solo games enter the top 10, where time left breaks a tie', async ({ site, page }) => {
  await plugInPads(page, 1);
  const embed = await start(site, ['Gamepad'], { storageKey: null });
  const clocks = [];
  for (const idleSeconds of [30, 0, 60]) {
    await embed.call('restart');
    await site.run(idleSeconds * 4, 4);
    await gatherByPad(embed);
    clocks.push(await stat(embed, 'time').innerText());
  }
  await expect(topTen(embed).locator('.akp-points')).toHaveText(['12', '12', '12']);
  await expect(topTen(embed).locator('.akp-notes')).toHaveText(
    [1, 0, 2].map((game) => `${clocks[game]} left`),
  );
});

for (const [whose, controls] of [
  ['a bot’s', ['Bot']],
  ['a party’s', ['Gamepad', 'Keys']],
]) {
  test(`${whose} game does not enter the top 10`, async ({ site, page }) => {
    await plugInPads(page, 1);
    const embed = await start(site, controls, { storageKey: null });
    await gatherByPad(embed);
    expect((await embed.state()).players[0].score).toBeGreaterThan(0);
    await expect(embed.root.getByRole('textbox')).toHaveCount(0);
    await embed.call('quit');
    await embed.button('High scores').click();
    await expect(embed.root).toContainText('No scores yet.');
  });
}

test('on a phone only the latest notice covers the yard', async ({ site, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const embed = await start(site, ['Bot', 'Bot', 'Bot']);
  const notices = embed.root.locator('.akp-notice');
  await expect.poll(async () => (await site.run(2, 4), notices.count())).toBe(3);
  const { height } = await embed.root.locator('.akp-notices').boundingBox();
  expect(height).toBeCloseTo((await lastNotice(embed).boundingBox()).height);
  await expect(notices.first()).toHaveCSS('opacity', '0');
});
