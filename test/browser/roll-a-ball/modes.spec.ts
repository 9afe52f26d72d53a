/** The tour, the party and the daily level on a host's page. */
import { axeIn } from '../axe.ts';
import { expect, test } from '../embedding/fixture.ts';
import { BOX_PAGE, expectControlsInReach, setBox } from '../embedding/geometry.ts';
import { choose, screenOf } from '../embedding/player.ts';
import { gatherByPad, plugInPads, runUntil } from './yard.ts';

test.use({ gameId: 'roll-a-ball' });

async function inMode(site, mode, props = {}) {
  const embed = await site.mount({ mode, autoFocus: true, ...props });
  await expect(embed.root.locator('.akp-mode-name')).toBeVisible();
  await embed.untilLoaded();
  return embed;
}

async function startRun(embed) {
  await embed.call('start');
  await embed.site.untilMovable(embed);
}

/** Call before loading the page. */
const countDraws = (page) =>
  page.addInitScript(() => {
    const { prototype } = WebGL2RenderingContext;
    for (const name of ['Arrays', 'Elements', 'ArraysInstanced', 'ElementsInstanced']) {
      const draw = prototype[`draw${name}`];
      prototype[`draw${name}`] = function (...args) {
        window.draws++;
        draw.apply(this, args);
      };
    }
  });

const drawsInFrame = ({ page }) =>
  page.evaluate(() => ((window.draws = 0), window.heldFrames.run(1, 60), window.draws));

test('a medal opens the next level, and a later visit has both', async ({ site, page }) => {
  await plugInPads(page, 1);
  const first = await inMode(site, 'tour');
  await startRun(first);
  await gatherByPad(first);
  await site.skipSecond();
  const [{ timeMs, ...result }] = await first.heard('onGameOver');
  expect(result).toMatchObject({ mode: 'tour', won: true, score: 10, durationMs: timeMs });
  await expect(screenOf(first, 'Gold medal!')).toBeVisible();
  await choose(first, 'Yes', 'Next level');
  expect((await first.state()).level).toBe(2);

  await site.open();
  const embed = await inMode(site, 'tour');
  await expect(embed.button('Play level 2')).toBeVisible();
  await choose(embed, 'Levels');
  await expect(embed.button('Level 1: Courtyard, Gold')).toBeEnabled();
  await expect(embed.button('Level 3, locked')).toBeDisabled();
  expect((await axeIn(page).include('#slot').analyze()).violations).toEqual([]);
});

test('the best run rolls along as a ghost', async ({ site, page }) => {
  await plugInPads(page, 1);
  await countDraws(page);
  const embed = await inMode(site, 'tour');
  await startRun(embed);
  const alone = await drawsInFrame(site);
  await gatherByPad(embed);
  await embed.call('restart');
  await site.untilMovable(embed);
  expect(await drawsInFrame(site)).toBe(alone + 1);
});

test('R retries at once, and steering ends the count', async ({ site, page }) => {
  const embed = await inMode(site, 'tour', { level: 4 });
  await startRun(embed);
  await page.keyboard.press('r');
  expect(await embed.state()).toMatchObject({ tick: 0, level: 4 });
  await page.keyboard.down('d');
  await site.run(5);
  expect((await embed.state()).players[0].vx).toBeGreaterThan(0);
});

test('a party shows the standings between its rounds, and names a winner', async ({ site }) => {
  const embed = await inMode(site, 'party', { defaultPlayers: 2 });
  await choose(embed, 'Player 2: Keys', 'Player 2: Gamepad', 'Player 2: Touch');
  await startRun(embed);
  await runUntil(embed, ({ stage }) => stage === 'standings');
  await expect(embed.root.getByRole('status').filter({ hasText: 'After round 1' })).toBeVisible();
  await embed.playOut();
  expect(await embed.heard('onGameOver')).toMatchObject([{ mode: 'party', winners: [1] }]);
  await expect(screenOf(embed, 'Player 2 wins!')).toBeVisible();
});

test('the daily game is one level of the tour, whatever the site’s level', async ({
  site,
  page,
}) => {
  await page.addInitScript(() => (Date.now = () => Date.parse('2031-04-09T12:00:00Z')));
  const embed = await inMode(site, 'daily', { level: 2, defaultPlayers: 3 });
  await expect.poll(embed.state).toMatchObject({ mode: 'tour', level: 3, players: [{}] });
  await expect(embed.button('Levels')).toHaveCount(0);
});

test('no yard takes more than three dozen draw calls', async ({ site, page }) => {
  await countDraws(page);
  const embed = await inMode(site, 'party', { defaultPlayers: 3 });
  for (let level = 1; level <= 12; level++) {
    await embed.update({ level });
    await embed.call('restart');
    await site.untilMovable(embed);
    expect((await embed.state()).level).toBe(level);
    const draws = await drawsInFrame(site);
    expect(draws).toBeGreaterThan(5);
    expect(draws).toBeLessThanOrEqual(36);
  }
});

test('a bad level is named in the box', async ({ site }) => {
  const embed = await site.mount({ mode: 'tour', level: 13 });
  await expect(embed.root.getByRole('alert')).toContainText('from 1 to 12, but is 13');
});

test('the tour’s Help names the key for a retry once', async ({ site }) => {
  const embed = await inMode(site, 'tour');
  await choose(embed, 'Help');
  const help = screenOf(embed, 'Help');
  await expect(help).toContainText('R to retry');
  await expect(help).not.toContainText('R to restart');
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('the tour has its controls in reach in any box, and Retry among them', async ({ site }) => {
    await site.open(BOX_PAGE);
    const embed = await inMode(site, 'tour', { modes: 'all', style: { height: '100%' } });
    for (const box of [
      [280, 180],
      [280, 650],
      [667, 331],
    ]) {
      await setBox(site, box);
      await embed.call('quit');
      await expectControlsInReach(embed, box);
      await startRun(embed);
      await expect(embed.button('Retry')).toBeVisible();
      await expectControlsInReach(embed, box);
    }
  });
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test('chosen seats outlast a reload, and Start stays in view beside a saved game', async ({
    site,
  }) => {
    const first = await inMode(site, 'party', { defaultPlayers: 2 });
    await first.button('Player 2: Bot').tap();
    await startRun(first);
    await first.call('pause');
    // By key, since a click so soon after the tap, and so near it, would count as a double tap.
    for (const name of ['Save and quit', 'Yes']) await first.button(name).press('Enter');

    await site.open();
    const embed = await inMode(site, 'party', { defaultPlayers: 2 });
    for (const name of ['Player 2: Keys', 'Continue', 'Start'])
      await expect(embed.button(name)).toBeInViewport({ ratio: 1 });
  });
});
