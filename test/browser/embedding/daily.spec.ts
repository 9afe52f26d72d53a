import { expect, test } from './fixture.ts';
import { choose, finishGame, pointsIn, screenOf } from './player.ts';

test.use({ gameId: 'maze-chase' });

test('a player finds the daily game where the site allows it, with its table and streak', async ({
  site,
  page,
}) => {
  await page.addInitScript(() => (Date.now = () => Date.parse('2031-04-09T12:00:00Z')));
  const embed = await site.mount();
  await expect(embed.button('Modes')).toHaveCount(0);
  await embed.update({ modes: 'all' });
  await choose(embed, 'Modes');
  await embed.root.getByRole('button', { name: 'Daily game' }).click();
  await expect(screenOf(embed, 'Maze Chase')).toContainText('Daily game · 2031-04-09');
  await expect(embed.button('New game')).toBeFocused();

  const score = await finishGame(embed);
  expect(await embed.heard('onGameOver')).toMatchObject([{ mode: 'daily', seed: 20310409 }]);
  await expect(embed.root.locator('[data-stat=streak] .akp-value')).toHaveText('1');
  await expect(pointsIn(embed)).toHaveText([String(score)]);
  await choose(embed, 'Modes');
  await embed.root.getByRole('button', { name: 'Classic' }).click();
  await choose(embed, 'Yes', 'High scores');
  await expect(pointsIn(embed)).toHaveCount(0);
});

test('a title that stays open turns to the new day, and a game under way keeps its own', async ({
  site,
  page,
}) => {
  const setTime = (time) => page.evaluate((time) => (Date.now = () => Date.parse(time)), time);
  await site.open();
  await setTime('2031-04-09T23:59:59.5Z');
  const embed = await site.mount({ mode: 'daily' });
  await expect(screenOf(embed, 'Maze Chase')).toContainText(/2031-04-09.*Next game at \d/);
  await setTime('2031-04-10T00:00:00Z');
  await expect(screenOf(embed, 'Maze Chase')).toContainText('2031-04-10');

  await choose(embed, 'New game');
  await setTime('2031-04-11T00:00:00Z');
  await embed.call('pause');
  await expect(screenOf(embed, 'Paused')).toContainText('2031-04-10 · A new game is ready');
});
