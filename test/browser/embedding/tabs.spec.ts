/** Scores in more than one tab. */
import { expect, openTab, test } from './fixture.ts';
import { bestOf, choose, finishGame, namesIn, SCORES, store, stored } from './player.ts';

const storedRows = async (page) => JSON.parse((await stored(page))[SCORES]).rows;

test('rows that were refused in one tab are not stored by a yes in another', async ({
  site,
  page,
}) => {
  const refuser = await site.mount({ autoStart: false });
  await finishGame(refuser);
  await choose(refuser, 'No');
  const tab = await openTab(site);
  const keeper = await tab.mount({ autoStart: false, difficulty: 'hard' });
  await finishGame(keeper);
  await choose(keeper, 'Yes');
  await tab.page.close();

  await expect.poll(() => storedRows(page)).toHaveLength(1);
  await finishGame(refuser);
  await expect(namesIn(refuser)).toHaveCount(2);
  expect(await storedRows(page)).toHaveLength(2);
});

test('two tabs that write at once lose no row', async ({ site, page }) => {
  await site.open();
  await store(page, { [SCORES]: { nickname: '', rows: [] } });
  const tab = await openTab(site);
  const embeds = [
    await site.play({ difficulty: 'normal' }),
    await tab.play({ difficulty: 'hard' }),
  ];
  for (const embed of embeds) await embed.call('start');
  const enterTen = (embed) => {
    for (let game = 0; game < 10; game++) {
      embed.root().dispatchEvent(new KeyboardEvent('keydown', { code: 'ArrowUp', key: 'ArrowUp' }));
      while (!embed.handle().getState().score) window.heldFrames.run(1, 4);
      embed.handle().restart();
    }
  };
  await Promise.all(embeds.map((embed) => embed.evaluate(enterTen)));
  for (const each of [page, tab.page]) await expect.poll(() => storedRows(each)).toHaveLength(20);
  await tab.page.close();
});

test('a game goes on hearing other tabs when its neighbour is removed', async ({ site }) => {
  await site.open({ html: '<div id="a"></div><div id="b"></div>' });
  const [leaver, stayer] = [await site.mount({}, '#a'), await site.mount({}, '#b')];
  await leaver.unmount();
  const tab = await openTab(site);
  await tab.open();
  const row = {
    id: 'a',
    table: 'arkapong/normal',
    name: '',
    score: 41,
    tiebreak: 0,
    notes: [],
    at: 1,
  };
  await store(tab.page, { [SCORES]: { nickname: '', rows: [row] } });
  await expect(bestOf(stayer)).toHaveText('41');
  await tab.page.close();
});
