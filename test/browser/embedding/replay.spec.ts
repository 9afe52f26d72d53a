/** Watching and sharing a replay, on a host's page. */
import { readFileSync } from 'node:fs';
import { verifyReplay } from '../../../src/replay.ts';
import { drag, middleOf } from './finger.ts';
import { eachGame, expect, test } from './fixture.ts';
import { BOX_PAGE, expectControlsInReach, setBox } from './geometry.ts';
import { choose, fakeDevices, finishGame, sampleReplay, screenOf, stored } from './player.ts';

const SAMPLE = sampleReplay('arkapong');
const tickOf = async (embed) => (await embed.state()).tick;
const barOf = (embed) => embed.root.getByRole('slider', { name: 'Position' });

async function watching(site, props = {}) {
  const embed = await site.mount({ replay: SAMPLE.replay, autoFocus: true, ...props });
  await expect(barOf(embed)).toBeVisible();
  await site.settle();
  return embed;
}

eachGame((game) => {
  test('the result carries a replay, which plays to the same end', async ({ site, page }) => {
    const embed = await site.mount();
    const score = await finishGame(embed);
    const [state, [{ replay }]] = [await embed.state(), await embed.heard('onGameOver')];
    expect(verifyReplay(replay, { game: game.id })).toMatchObject({ score, state });

    const scoreCalls = await embed.heard('onScoreChange');
    await choose(embed, 'Watch');
    await expect(barOf(embed)).toBeVisible();
    await embed.expectStatus('ready');
    await site.run(30);
    expect(await tickOf(embed)).toBe(30);
    await page.keyboard.press('End');
    expect(await embed.state()).toEqual(state);
    await page.keyboard.press('Escape');
    await embed.expectStatus('over');
    expect(await embed.heard('onGameOver')).toHaveLength(1);
    expect([await embed.heard('onScoreChange'), await stored(page)]).toEqual([scoreCalls, {}]);
  });
});

test(
  'a row of the high scores is watched on a later visit',
  { tag: '@main' },
  async ({ site, page }) => {
    const first = await site.mount();
    const score = await finishGame(first);
    await choose(first, 'Yes');
    await site.open();
    const embed = await site.mount({ autoStart: false });
    await choose(embed, 'High scores', 'Watch the replay of place 1');
    await barOf(embed).waitFor();
    await site.settle();
    await page.keyboard.press('End');
    expect(await embed.score()).toBe(score);
  },
);

test('the keys are a media player’s', async ({ site, page }) => {
  const embed = await watching(site);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    await site.run(10);
    return tickOf(embed);
  };
  expect(await press('Space', 'ArrowRight', 'ArrowRight', 'ArrowLeft')).toBe(300);
  expect(await press('ArrowUp', 'p')).toBe(320);
  expect(await press('r')).toBe(20);
  expect(await press('Home', 'ArrowDown', 'ArrowDown', '3')).toBe(5);
  await expect(barOf(embed)).toHaveAttribute('aria-valuetext', /^0:0\d of \d:\d\d$/);
  await expect(embed.root.locator('[data-mark=life]')).toHaveCount(3);
  expect([await site.scrollY(), await embed.heard('onOptionsChange')]).toEqual([0, []]);
});

test('a pad works it, and takes up the challenge', async ({ site, page }) => {
  await fakeDevices(page);
  const embed = await watching(site);
  await page.evaluate(() => window.gamepad.plug());
  const press = (...names) => page.evaluate((names) => names.forEach(window.gamepad.press), names);
  await press('start', 'down', 'down', 'right', 'right');
  await site.run(5);
  expect(await tickOf(embed)).toBe(600);
  await press('down', 'down', 'a');
  await embed.expectStatus('playing');
  await embed.playOut();
  expect(await embed.heard('onGameOver')).toMatchObject([{ seed: 11 }]);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('a finger scrubs, and every control is in reach in any box', async ({ site, page }) => {
    await site.open(BOX_PAGE);
    const embed = await watching(site, { style: { height: '100%' } });
    await embed.root.locator('[data-action=playback]').tap();
    const { width } = await barOf(embed).boundingBox();
    await drag(page, await middleOf(barOf(embed)), [width / 4, 0]);
    expect((await tickOf(embed)) / SAMPLE.result.ticks).toBeCloseTo(0.75, 1);
    for (const box of [
      [280, 180],
      [320, 600],
      [540, 300],
      [800, 290],
    ]) {
      await setBox(site, box);
      await expectControlsInReach(embed, box);
    }
  });
});

test.describe('Share', () => {
  const fakeClipboard = (page) =>
    page.addInitScript(
      () => (navigator.clipboard.writeText = async (text) => (window.copied = text)),
    );

  test('offers the text and a file, which High scores opens', async ({ site, page }) => {
    await fakeClipboard(page);
    const embed = await watching(site, { replay: ` ${SAMPLE.replay.replace(/.{60}/g, '$&\n')}` });
    await embed.button('Share').click();
    await choose(embed, 'Copy as text');
    expect(await page.evaluate(() => window.copied)).toBe(SAMPLE.replay);
    await expect(embed.button('Copy the link')).toHaveCount(0);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      choose(embed, 'Save as a file'),
    ]);
    expect(download.suggestedFilename()).toBe(`arkapong-${SAMPLE.result.score}.replay.txt`);
    const buffer = readFileSync(await download.path());

    await embed.call('quit');
    await choose(embed, 'High scores', 'Open a replay');
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      choose(embed, 'Choose a file'),
    ]);
    await chooser.setFiles({ name: 'a.txt', mimeType: 'text/plain', buffer });
    await expect(barOf(embed)).toHaveAttribute('max', String(SAMPLE.result.ticks));
  });

  test('gives a link to the share sheet, or else to the clipboard, or else shows it', async ({
    site,
    page,
  }) => {
    await fakeClipboard(page);
    await page.addInitScript(() => (navigator.share = async (data) => (window.shared = data)));
    const embed = await watching(site, { shareUrl: '/play?a=1#top' });
    const url = `${new URL(page.url()).origin}/play?a=1#replay=${SAMPLE.replay}`;
    await embed.button('Share').click();
    await choose(embed, 'Share a link');
    expect(await page.evaluate(() => window.shared)).toMatchObject({ url, text: /I scored \d+/ });
    await page.evaluate(
      () => void (navigator.share = () => Promise.reject(new Error('Not allowed'))),
    );
    await choose(embed, 'Share a link');
    expect(await page.evaluate(() => [window.copied, location.hash])).toEqual([url, '']);
    await page.evaluate(() => void (navigator.clipboard.writeText = navigator.share));
    await choose(embed, 'Copy the link');
    await expect(embed.root.getByRole('textbox')).toHaveValue(url);
  });

  test('offers only the file where a link would be too long', async ({ site }) => {
    const embed = await watching(site, { shareUrl: `/${'a'.repeat(16_000)}` });
    await embed.button('Share').click();
    await expect(screenOf(embed, 'Share')).toContainText('too long for a link');
    await expect(embed.button('Copy the link')).toHaveCount(0);
  });
});

test('a damaged replay says so, and leaves a way on', async ({ site, page }) => {
  const embed = await site.mount({ replay: SAMPLE.replay.slice(0, -9), autoFocus: true });
  await expect(embed.root.getByRole('alert')).toContainText('This replay is damaged');
  expect(await embed.heard('onError')).toMatchObject([{ error: /damaged/ }]);
  await site.settle();
  await page.keyboard.press('Enter');
  await choose(embed, 'High scores', 'Open a replay');
  await embed.root.getByRole('textbox').fill(`https://games.example/#replay=${SAMPLE.replay}`);
  await page.keyboard.press('Enter');
  await expect(barOf(embed)).toBeVisible();
});

test('under reduced motion a site’s replay waits to be played', async ({ site, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const embed = await watching(site);
  await site.run(10);
  expect(await tickOf(embed)).toBe(0);
  await embed.button('Play').click();
  await embed.awaitTick();
});

test('the arcade opens a replay’s game, and the way back leads to the picker', async ({ site }) => {
  site.useGame('arcade');
  const embed = await watching(site, { replay: sampleReplay('maze-chase').replay, modes: 'all' });
  await expect(embed.root).toHaveAttribute('data-game', 'maze-chase');
  await embed.button('All games').click();
  await embed.button('Roll a Ball').click();
  await expect(screenOf(embed, 'Roll a Ball')).toBeVisible();
  expect(await embed.heard('onError')).toEqual([]);
});
