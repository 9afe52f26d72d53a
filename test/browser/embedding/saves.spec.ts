/** Leaving a game, and going on with it on the next visit. */
import { eachGame, expect, openTab, test } from './fixture.ts';
import { BOX_PAGE, expectControlsInReach, setBox } from './geometry.ts';
import { choose, SCORES, screenOf, store, stored } from './player.ts';

const YES = { [SCORES]: { nickname: '', rows: [] } };

async function playedAfterYes(site, props) {
  await site.open();
  await store(site.page, YES);
  const embed = await site.play(props);
  await embed.answers();
  return embed;
}

async function continued(embed) {
  await embed.button('Continue').click();
  await embed.expectStatus('playing');
  return embed.state();
}

eachGame(() => {
  test(
    'Save and quit asks first, enters no score, and Continue has the same state',
    { tag: '@main' },
    async ({ site, page }) => {
      const first = await site.play();
      await first.answers();
      await page.keyboard.press('p');
      const state = await first.state();
      await choose(first, 'Save and quit', 'No');
      expect(await stored(page)).toEqual({});
      await choose(first, 'Save and quit', 'Yes');
      await expect(first.root.getByText('Game saved')).toBeVisible();
      expect(JSON.parse((await stored(page))[SCORES]).rows).toEqual([]);

      await site.open();
      const embed = await site.mount({ autoStart: false, autoFocus: true });
      await page.keyboard.press('Enter');
      await embed.expectStatus('playing');
      expect(await embed.state()).toEqual(state);
      await embed.awaitTick();
      expect(await embed.hasFocus()).toBe(true);
    },
  );
});

test('a game is saved as the page goes, and then no click or key starts another unasked', async ({
  site,
  page,
}) => {
  const first = await playedAfterYes(site);
  // Until it has a point, and so is worth a question.
  await site.run(8, 4);
  const state = await first.state();
  await site.open();
  const embed = await site.mount({ autoFocus: true });
  await expect(embed.button('Continue')).toBeFocused();
  await embed.click();
  await embed.expectStatus('ready');
  await choose(embed, 'New game');
  await expect(screenOf(embed, 'Start a new game?')).toContainText('Your saved game: Score');
  await page.keyboard.press('Enter');
  await expect(embed.button('New game')).toBeFocused();
  expect(await continued(embed)).toEqual(state);

  await site.open();
  const next = await site.mount();
  await choose(next, 'New game', 'Yes, new game');
  await next.expectStatus('playing');
  expect([(await next.state()).tick, await next.hasFocus()]).toEqual([0, true]);
  expect(Object.keys(await stored(page)).join()).not.toContain(':save:');
});

test('Saved games lists every game, of other modes too', async ({ site }) => {
  const props = { mode: 'survival', modes: 'all' };
  const first = await (await playedAfterYes(site, props)).state();
  await site.open();
  const other = await site.mount(props);
  await other.call('focus');
  await other.call('start');
  await other.expectStatus('playing');
  await site.run(30);
  await other.answers();
  await other.call('pause');
  await choose(other, 'Save and quit');

  await site.open();
  const embed = await site.mount({ modes: 'all' });
  await embed.button('Saved games').click();
  await choose(embed, 'Survival', 'Saved games');
  await expect(embed.button('Continue')).toHaveCount(2);
  await embed.button('Remove').first().click();
  await choose(embed, 'Yes, remove it');
  await expect(screenOf(embed, 'Saved games').getByRole('button', { name: 'Remove' })).toHaveCount(
    1,
  );
  expect(await continued(embed)).toEqual(first);
});

test('with storageKey null there is no Save and quit', async ({ site }) => {
  const embed = await site.play({ storageKey: null });
  await embed.call('pause');
  await expect(screenOf(embed, 'Paused').getByRole('button')).toContainText(['Resume']);
  await expect(embed.button('Save and quit')).toHaveCount(0);
});

test('a save that is finished in one tab cannot be continued in another', async ({ site }) => {
  const first = await playedAfterYes(site);
  await first.call('pause');
  const other = await openTab(site);
  const second = await other.mount();
  await continued(second);
  await second.playOut();
  await first.expectStatus('ready');
  await expect(first.button('Continue')).toHaveCount(0);
  await expect(first.root.getByText('finished in another tab')).toBeVisible();
  await other.page.close();
});

test('a save that cannot be read is named, and the new screens fit the smallest box', async ({
  site,
  page,
}) => {
  await (await playedAfterYes(site, { modes: 'all' })).call('pause');
  const key = Object.keys(await stored(page)).find((key) => key.includes(':save:'));
  await site.open(BOX_PAGE);
  const embed = await site.mount({ autoStart: false, modes: 'all', style: { height: '100%' } });
  await setBox(site, [280, 180]);
  await expectControlsInReach(embed, ['title'], '^(Continue|New game)');
  await continued(embed);
  await embed.call('pause');
  await expectControlsInReach(embed, ['pause'], '^(Resume|Restart|Quit|Save)');

  await site.open();
  await store(page, { [key]: '{"id":' });
  const next = await site.mount({ autoStart: false });
  await expect(next.root.getByText('The saved game is damaged')).toBeVisible();
  await choose(next, 'Remove the saved game', 'Yes, remove it');
  expect(Object.keys(await stored(page))).toEqual([SCORES]);
});
