/** Leaving a game, and going on with it on the next visit. */
import { eachGame, expect, openTab, PER_GAME, test } from './fixture.ts';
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
    PER_GAME,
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

test('a game is saved as the page goes, and under autoStart is offered beside the hint', async ({
  site,
  page,
}) => {
  const state = await (await playedAfterYes(site)).state();
  await site.open();
  const embed = await site.mount();
  await expect(embed.root.getByText('Click or tap to play')).toBeVisible();
  expect(await continued(embed)).toEqual(state);

  await site.open();
  const next = await site.mount({ autoFocus: true });
  await next.expectStatus('ready');
  await page.keyboard.press('Tab');
  await expect(next.button('Continue')).toBeFocused();
  await next.click();
  await next.expectStatus('playing');
  expect((await next.state()).tick).toBe(0);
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
  await choose(next, 'Remove the saved game');
  expect(Object.keys(await stored(page))).toEqual([SCORES]);
});
