import { eachGame, expect, test } from './fixture.ts';
import { finishGame, SCORES, store } from './player.ts';

const figure = (embed, name) => embed.root.locator(`.akp-figures [data-stat="${name}"] .akp-value`);
const animationsOf = (embed) =>
  embed.root
    .getByRole('dialog')
    .evaluate((dialog) => dialog.getAnimations({ subtree: true }).length);

eachGame((game) => {
  test('a new best is celebrated, with its rank and the run’s figures', async ({ site }) => {
    const embed = await site.mount({ ...game.busyProps, ...game.rankedProps });
    const score = await finishGame(embed);
    await expect(embed.root.getByText('New best!')).toBeVisible();
    await expect(figure(embed, 'rank')).toHaveText('1');
    const seconds = Math.ceil((await embed.state()).tick / 60);
    await expect(figure(embed, 'timePlayed')).toHaveText(
      `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`,
    );
    await expect(embed.root.locator('.akp-figures .akp-stat')).toHaveCount(4);
    await expect(embed.root.locator('.akp-count-up')).toHaveText(String(score));
    const steps = (await embed.root.locator('[data-steps]').getAttribute('data-steps'))
      .split('\n')
      .map(Number);
    expect([steps[0], steps.at(-1)]).toEqual([0, score]);
    expect(await animationsOf(embed)).toBeGreaterThan(0);
  });

  test('a lesser score has its rank and no confetti', async ({ site, page }) => {
    await site.open();
    const row = {
      id: 'a',
      table: `${game.id}/normal`,
      name: '',
      score: 99_999,
      tiebreak: 0,
      notes: [],
      at: 1,
    };
    await store(page, { [SCORES]: { nickname: '', rows: [row] } });
    const embed = await site.mount({ ...game.busyProps, ...game.rankedProps });
    await finishGame(embed);
    await expect(figure(embed, 'rank')).toHaveText('2');
    await expect(embed.root.locator('.akp-confetti, .akp-new-best')).toHaveCount(0);
  });

  test('under reduced motion the celebration stands still', async ({ site, page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const embed = await site.mount({ ...game.busyProps, ...game.rankedProps });
    await finishGame(embed);
    await expect(embed.root.locator('.akp-confetti').first()).toBeVisible();
    expect(await animationsOf(embed)).toBe(0);
  });

  test('an accent that would vanish on the background is shaded until it shows', async ({
    site,
  }) => {
    await site.open({ css: '#slot { --arkapong-accent: white }' });
    const embed = await site.mount({ theme: 'light', autoStart: false });
    const title = embed.root.getByRole('heading').first();
    await expect(title).toHaveCSS('color', 'rgb(102, 102, 102)');
    await embed.update({ theme: 'dark' });
    await expect(title).toHaveCSS('color', 'rgb(255, 255, 255)');
  });
});
