/** The scores' and saves' code is fetched when a player comes, over a network that may be slow or gone. */
import { expect, test } from './fixture.ts';
import { choose, stored } from './player.ts';

test.use({ gameId: 'maze-chase' });
const REST = '**/rest-*.js';

/** Plays a little, saves, and gives the state that was saved. */
async function saveGame(site) {
  const embed = await site.play();
  await embed.answers();
  await site.page.keyboard.press('p');
  const state = await embed.state();
  await choose(embed, 'Save and quit', 'Yes');
  return state;
}

test('a newcomer who is offline plays on, and keeps the score once the code has come', async ({
  site,
  page,
}) => {
  site.holdsChunks = true;
  await page.route(REST, (route) => route.abort());
  const embed = await site.play();
  await embed.answers();
  await site.run(120);
  await embed.playOut();
  await expect(embed.button('Try again')).toBeVisible();
  await page.unroute(REST);
  await choose(embed, 'Try again', 'Yes');
  const { rows } = JSON.parse((await stored(page))['arkapong:v1:scores']);
  expect(rows).toMatchObject([{ score: (await embed.state()).score }]);
  site.problems = site.problems.filter((text) => !text.includes('Failed to load resource'));
});

test('Enter continues a saved game, even if it is pressed before the code has come', async ({
  site,
  page,
}) => {
  const state = await saveGame(site);

  const held = [];
  await page.route(REST, (route) => held.push(route));
  site.holdsChunks = true;
  await site.open();
  const embed = await site.mount({ autoStart: false, autoFocus: true });
  await page.keyboard.press('Enter');
  // Those of the scores, the saves and the replays.
  await expect.poll(() => held.length).toBe(3);
  await embed.expectStatus('ready');
  for (const route of held) await route.continue();
  await embed.expectStatus('playing');
  expect(await embed.state()).toEqual(state);
});

test('a returning player is told if their data cannot be opened, and can try again', async ({
  site,
  page,
}) => {
  await saveGame(site);

  await page.route(REST, (route) => route.abort());
  await site.open();
  const embed = await site.mount({ autoStart: false });
  await expect(embed.root.getByRole('alert')).toContainText('try again');
  await page.unroute(REST);
  await choose(embed, 'Try again');
  await expect(embed.root.getByRole('button', { name: /^Continue/ })).toBeVisible();
  site.problems = site.problems.filter((text) => !text.includes('Failed to load resource'));
});
