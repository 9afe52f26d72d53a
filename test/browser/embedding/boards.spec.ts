/** The games against a real score server. */
import { axeIn } from '../axe.ts';
import { DATABASES } from '../../../server/test/support/databases.js';
import { fillBoard } from '../../../server/test/support/fill.js';
import { ADMIN_TOKEN, startServer } from '../../../server/test/support/server.js';
import { fillWindow } from './fillWindow.ts';
import { expect, openTab, test as base } from './fixture.ts';
import { choose, finishGame, namesIn, nicknameOf, pointsIn, screenOf, stored } from './player.ts';

const MAZE = 'maze-chase.classic.normal';
const QUESTION = /^Send your scores to 127\.0\.0\.1:\d+\?/;

const test = base.extend({
  async scores({ site }, provide) {
    const sqlite = await DATABASES[0].start();
    const db = await sqlite.create();
    const server = await startServer({ DATABASE_URL: db.url });
    await provide({
      ...server,
      props: { server: server.url, seed: undefined },
      db,
      asAdmin: (method, path, body?) => server.call(method, path, { token: ADMIN_TOKEN, body }),
      rows: async () => (await server.call('GET', `/v1/boards/${MAZE}`)).body.rows,
    });
    if (!site.page.isClosed()) await site.page.goto('about:blank');
    await server.stop();
    await sqlite.remove();
  },
});
test.use({ gameId: 'maze-chase' });

const noteOf = (embed) => embed.root.locator('.akp-ranked').first();
const newsOf = (embed) => embed.root.locator('.akp-delivery > [role=status]');

/** Held frames play a game in no time, so the server's clock is moved on for it. */
async function finishRanked(embed, scores) {
  await expect(noteOf(embed)).toHaveText(/^Ranked/);
  await scores.wait(3_600_000);
  return finishGame(embed);
}

const answer = (embed, name) =>
  embed.root.getByRole('group', { name: QUESTION }).getByRole('button', { name }).click();

/** The browser reports each request that fails, which is what these tests are about. */
const expectOnlyNetworkErrors = (site) =>
  expect(
    site.problems.splice(0).filter((text) => !text.includes('Failed to load resource')),
  ).toEqual([]);

test('the whole way: play, say yes, see the row from another browser, and watch it', async ({
  site,
  page,
  scores,
  browser,
  baseURL,
}) => {
  site.usePolicy(`connect-src ${scores.url}`);
  const posts = [];
  page.on('request', (request) => request.url().endsWith('/v1/scores') && posts.push(request));
  const embed = await site.mount(scores.props);
  const score = await finishRanked(embed, scores);
  await nicknameOf(embed).fill('<i>Ada</i>');
  await embed.root
    .getByRole('group', { name: 'Keep scores on this device?' })
    .getByText('Yes')
    .click();
  await site.settle();
  expect(posts).toEqual([]);
  await answer(embed, 'Yes');
  await expect(noteOf(embed)).toHaveText('Your world rank: 1');
  const final = await embed.state();

  const elsewhere = await browser.browserType().launch(test.info().project.use.launchOptions);
  try {
    const context = await elsewhere.newContext({ baseURL });
    const other = await openTab({ ...site, page: await context.newPage() });
    const visitor = await other.mount(scores.props);
    await choose(visitor, 'High scores');
    for (const period of ['Today', 'This week', 'All time']) {
      await choose(visitor, period);
      await expect(namesIn(visitor)).toHaveText(['<i>Ada</i>']);
      await expect(pointsIn(visitor)).toHaveText([String(score)]);
    }
    const { violations } = await axeIn(other.page).include('#slot').analyze();
    expect(violations).toEqual([]);
    await choose(visitor, 'This device');
    await expect(visitor.root).toContainText('No scores yet.');

    await choose(visitor, 'Today', 'Watch the replay of <i>Ada</i>');
    await expect(visitor.root.getByRole('slider', { name: 'Position' })).toBeVisible();
    await other.run(Math.ceil(final.tick / 15) + 2, 4);
    expect(await visitor.state()).toEqual(final);
    expect([await stored(other.page), other.problems]).toEqual([{}, []]);
  } finally {
    await elsewhere.close();
  }
});

test('a player far down a board sees their neighbours, and can page to them', async ({
  site,
  scores,
}) => {
  await fillBoard(scores.db, MAZE, 30);
  const embed = await site.mount(scores.props);
  await finishRanked(embed, scores);
  await answer(embed, 'Yes');
  await expect(noteOf(embed)).toHaveText('Your world rank: 31');
  const places = embed.root.locator('.akp-place:visible');
  await expect(places).toHaveText(['29', '30', '31']);
  await embed.call('quit');
  await choose(embed, 'High scores');
  await expect(places).toHaveText('1 2 3 4 5 6 7 8 9 10 29 30 31'.split(' '));
  await expect(embed.root.locator('li[aria-current=true]:visible')).toContainText('31');
  await choose(embed, 'More');
  await expect(places).toHaveCount(31);
  await choose(embed, 'Next leaderboard');
  await expect(screenOf(embed, 'High scores')).toContainText('Classic · HardNo scores yet.');
});

test('with the server down, play goes on, and the score is sent on the next visit', async ({
  site,
  page,
  scores,
}) => {
  const embed = await site.mount(scores.props);
  await expect(noteOf(embed)).toHaveText(/^Ranked/);
  await page.route(`${scores.url}/**`, (route) => route.abort());
  const score = await finishRanked(embed, scores);
  await answer(embed, 'Yes');
  await expect(noteOf(embed)).toHaveText(/will be sent later/);
  await embed.call('quit');
  await expect(noteOf(embed)).toHaveText('Unranked: the server cannot be reached');
  await choose(embed, 'High scores');
  await expect(pointsIn(embed)).toHaveText([String(score)]);
  await choose(embed, 'Today');
  await expect(embed.root).toContainText('The leaderboard cannot be reached.');

  await site.open();
  await page.unroute(`${scores.url}/**`);
  const next = await site.mount(scores.props);
  await expect.poll(scores.rows).toMatchObject([{ score }]);
  await next.unmount();
  await site.expectIdle();
  expect(await embed.heard('onError')).toEqual([]);
  expectOnlyNetworkErrors(site);
});

test('Erase first offers to remove the rows, and keeps the key if that fails', async ({
  site,
  page,
  scores,
}) => {
  const embed = await site.mount(scores.props);
  await finishRanked(embed, scores);
  await answer(embed, 'Yes');
  await expect.poll(scores.rows).toHaveLength(1);
  await embed.call('quit');
  await choose(embed, 'Settings');
  await expect(embed.root).toContainText('Only if you say yes, it sends your nickname and replays');
  await expect(embed.root).not.toContainText('Nothing leaves this browser');

  await page.route('**/v1/players/me', (route) => route.abort());
  await choose(embed, 'Erase scores and settings', 'Remove them and erase');
  await expect(embed.root).toContainText('so nothing was removed');
  expect(Object.keys(await stored(page))).toHaveLength(1);
  await page.unroute('**/v1/players/me');
  await choose(embed, 'Erase scores and settings', 'Remove them and erase');
  await expect(embed.button('Erased')).toBeVisible();
  expect([await stored(page), await scores.rows()]).toEqual([{}, []]);
  expectOnlyNetworkErrors(site);
});

test('a game that is unmounted in play still sends its score', async ({ site, scores }) => {
  const embed = await site.mount(scores.props);
  await choose(embed, 'Settings');
  await embed.root.getByRole('switch', { name: 'Send my scores to the leaderboard' }).click();
  await choose(embed, 'Back');
  await expect(noteOf(embed)).toHaveText(/^Ranked/);
  await choose(embed, 'New game');
  await site.untilMovable(embed);
  await embed.answers();
  await site.run(30);
  const score = await embed.score();
  await embed.unmount();
  await expect.poll(scores.rows).toMatchObject([{ score }]);
});

/** Quits a ranked game as soon as it has a score. */
async function quitRanked(embed) {
  await expect(noteOf(embed)).toHaveText(/^Ranked/);
  await choose(embed, 'New game');
  await embed.site.untilMovable(embed);
  await embed.answers();
  await embed.site.run(30);
  await embed.call('quit');
}

test('the title says what became of a quit run, and that a player is banned', async ({
  site,
  scores,
}) => {
  const embed = await site.mount(scores.props);
  await quitRanked(embed);
  await answer(embed, 'Yes');
  await expect(newsOf(embed)).toHaveText('Your world rank: 1');
  const [{ id }] = await scores.rows();
  await scores.asAdmin('POST', '/v1/admin/bans', { score: id });
  await site.open();
  await expect(noteOf(await site.mount(scores.props))).toHaveText(
    'Unranked: this server has banned you',
  );
});

test('one nickname outlasts a reload, and changes in High scores and Settings', async ({
  site,
  scores,
}) => {
  const first = await site.mount(scores.props);
  await quitRanked(first);
  await choose(first, 'High scores');
  await screenOf(first, 'High scores').getByRole('textbox').fill('Ada');
  await answer(first, 'Yes');
  await expect(namesIn(first)).toHaveText(['Ada']);

  await site.open();
  const embed = await site.mount(scores.props);
  await quitRanked(embed);
  await expect(newsOf(embed)).toHaveText('Your world rank: 1');
  for (const [sheet, before, after] of [
    ['High scores', 'Ada', 'Grace'],
    ['Settings', 'Grace', 'Hedy'],
  ]) {
    await choose(embed, sheet);
    await expect(nicknameOf(embed)).toHaveValue(before);
    await nicknameOf(embed).fill(after);
    await expect(embed.root).toContainText('All your scores have this nickname.');
    expect(await scores.db.query('select name from arkapong_scores')).toEqual([
      { name: after },
      { name: after },
    ]);
    await choose(embed, 'Back');
  }
});

test('a player whose latest score is removed still sees their best and its neighbours', async ({
  site,
  scores,
}) => {
  await fillBoard(scores.db, MAZE, 30);
  const embed = await site.mount(scores.props);
  await quitRanked(embed);
  await answer(embed, 'Yes');
  await expect(newsOf(embed)).toHaveText('Your world rank: 31');
  await finishRanked(embed, scores);
  await expect(newsOf(embed)).toHaveText('Your world rank: 31');
  await embed.call('quit');
  await choose(embed, 'High scores');
  const own = embed.root.locator('li[aria-current=true]:visible');
  await expect(own).toContainText('31');
  const [latest] = await scores.db.query('select id from arkapong_scores order by at desc limit 1');
  await scores.asAdmin('DELETE', `/v1/scores/${latest.id}`);
  await choose(embed, 'Today');
  await choose(embed, 'All time');
  await expect(own).toContainText('31');
  await expect(embed.root.locator('.akp-place:visible')).toHaveCount(13);
  expectOnlyNetworkErrors(site);
});

test(
  'after a replay, High scores is on the same board and period',
  { tag: '@main' },
  async ({ site, page, scores }) => {
    const embed = await site.mount({ ...scores.props, difficulty: 'hard' });
    await quitRanked(embed);
    await answer(embed, 'Yes');
    await expect(newsOf(embed)).toHaveText('Your world rank: 1');
    await embed.update({ difficulty: 'normal' });
    await choose(
      embed,
      'High scores',
      'Next leaderboard',
      'This week',
      'Watch the replay of Anonymous',
    );
    await expect(embed.root.getByRole('slider', { name: 'Position' })).toBeVisible();
    await page.keyboard.press('Escape');
    await site.settle();
    await expect(embed.button('This week')).toHaveAttribute('aria-pressed', 'true');
    await expect(embed.root.locator('.akp-board-picker')).toHaveText('Classic · Hard');
  },
);

test('switching off sending asks only while a score waits', async ({ site, page, scores }) => {
  const embed = await site.mount(scores.props);
  const sending = embed.root.getByRole('switch', { name: 'Send my scores to the leaderboard' });
  await page.route('**/v1/scores', (route) => route.abort());
  await quitRanked(embed);
  await answer(embed, 'Yes');
  await expect(newsOf(embed)).toHaveText(/will be sent later/);
  await choose(embed, 'Settings');
  await sending.click();
  await expect(embed.root).toContainText('1 score not yet sent');
  expect(Object.keys(await stored(page))).toHaveLength(2);
  await embed.button('Stop sending').click();
  await expect(sending).not.toBeChecked();
  expect(Object.keys(await stored(page))).toHaveLength(1);
  await sending.click();
  await sending.click();
  await expect(sending).not.toBeChecked();
  expectOnlyNetworkErrors(site);
});

for (const [width, height] of [
  [360, 640],
  [844, 390],
  [1280, 800],
]) {
  for (const reply of width < 540 ? ['Yes', 'No'] : ['Yes']) {
    test(`${reply} to sending moves nothing at ${width}×${height}`, async ({
      site,
      page,
      scores,
    }) => {
      await fillBoard(scores.db, MAZE, 30);
      await page.setViewportSize({ width, height });
      for (const finish of [quitRanked, finishRanked]) {
        await site.open();
        await fillWindow(page);
        const embed = await site.mount({ ...scores.props, storageKey: finish.name });
        await finish(embed, scores);
        const button = embed.root
          .getByRole('group', { name: QUESTION })
          .getByText(reply, { exact: true });
        await button.click({ trial: true });
        const boxes = () =>
          Promise.all(
            [nicknameOf(embed), embed.root.locator('.akp-delivery')].map((part) =>
              part.boundingBox(),
            ),
          );
        const before = await boxes();
        await button.click();
        await expect(newsOf(embed)).toHaveText(
          reply === 'Yes' ? /^Your world rank/ : 'Your score was not sent.',
        );
        if (reply === 'Yes' && finish === finishRanked)
          await expect(embed.root.locator('.akp-scores')).toContainText('30');
        expect(await boxes()).toEqual(before);
      }
    });
  }
}

test('a held run is explained to its player, and any row can be reported', async ({
  site,
  page,
  scores,
}) => {
  await fillBoard(scores.db, MAZE, 3);
  const embed = await site.mount(scores.props);
  await finishRanked(embed, scores);
  await answer(embed, 'Yes');
  await expect(noteOf(embed)).toHaveText('Your world rank: 4');
  await scores.db.exec(`
    update arkapong_scores set held = 'copy' where digest != '';
    delete from arkapong_bests where score_id in (select id from arkapong_scores where held = 'copy');
  `);
  await embed.call('quit');
  await choose(embed, 'High scores');
  await expect(embed.root.locator('[aria-current=true]')).toContainText('In review');
  await expect(embed.root).toContainText('Only you see it until staff have checked it.');

  await choose(embed, 'Report a score', 'Report the score of Player 2', 'It is mine: remove it');
  await embed.root.getByLabel('Note for the staff').fill('Old phone');
  expect((await axeIn(page).include('#slot').analyze()).violations).toEqual([]);
  await choose(embed, 'Send report');
  await expect(embed.root).toContainText('The staff will look at it.');
  expect(await embed.hasFocus()).toBe(true);
  const { rows } = (await scores.asAdmin('GET', '/v1/admin/scores?waiting=reported')).body;
  expect(rows).toMatchObject([
    { name: 'Player 2', reports: [{ reason: 'mine', note: 'Old phone' }] },
  ]);
});
