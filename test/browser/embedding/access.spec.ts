import { axeIn } from '../axe.ts';
import { eachGame, expect, SWEEP, test } from './fixture.ts';
import { arrowOf, GAMES } from '../../games.ts';
import { expectScreensToFit, showEveryScreen } from './gallery.ts';

const WIDTHS = { dark: 280, light: 800, auto: 280, terminal: 280, contrast: 360 };

async function violations(page) {
  // Every rule that axe runs unasked, and the one of WCAG 2.2 AA that it does not.
  const results = await axeIn(page)
    .options({ resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } })
    .analyze();
  return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

async function smallTargets(page) {
  const targets = page.locator('[data-game] :is(button, input):visible');
  expect(await targets.count()).toBeGreaterThan(0);
  return targets.evaluateAll((all) =>
    all
      .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 24)
      .map((each) => each.outerHTML),
  );
}

eachGame((game) => {
  for (const [theme, width] of Object.entries(WIDTHS)) {
    test(
      `every ${theme} screen fits, and passes axe with targets of 24 px`,
      {
        tag: theme === 'dark' ? [] : ['@other-theme'],
      },
      async ({ site, page }) => {
        // The sheets are the same for all games but for their words, so one theme does for the rest.
        await showEveryScreen(site, theme, width, game === GAMES[0] || theme === 'dark');
        expect(await violations(page)).toEqual([]);
        expect(await smallTargets(page)).toEqual([]);
        await expectScreensToFit(page);
      },
    );
  }

  test('the keyboard alone starts, pauses, resumes and plays again', async ({ site, page }) => {
    const embed = await site.mount({ autoStart: false });
    await page.locator('#before').focus();
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await embed.expectStatus('playing');
    await site.untilMovable(embed);
    expect(await embed.answers()).toBe(true);

    await page.keyboard.press('Escape');
    await expect(
      embed.root.getByRole('dialog').getByRole('button', { name: 'Resume' }),
    ).toBeFocused();
    await page.keyboard.press('Space');
    await embed.playOut();
    await page.keyboard.press('r');
    await embed.expectStatus('playing');
    expect(await embed.hasFocus()).toBe(true);
  });

  test('news and the result are announced, but not every point', async ({ site, page }) => {
    const embed = await site.play(game.busyProps);
    // A player who stands still scores nothing in some games.
    await page.keyboard.down(arrowOf(game));
    const { spoken, onlyScored } = await embed.evaluate(async (embed) => {
      const region = embed.root().querySelector(':scope > [role=status]');
      const spoken = [region.textContent];
      const onlyScored = [];
      const scoreOf = ({ score, players }) => score ?? players[0].score;
      for (let before; !(before = embed.handle().getState()).over;) {
        window.heldFrames.run(1, 4);
        await window.probe.nextTask();
        const now = embed.handle().getState();
        const { lives, level, over } = now;
        const isNews = region.textContent !== spoken.at(-1);
        if (isNews) spoken.push(region.textContent);
        const isSame = lives === before.lives && level === before.level && !over;
        if (isSame && scoreOf(now) !== scoreOf(before)) onlyScored.push(isNews);
      }
      return { spoken, onlyScored };
    });
    expect(new Set(onlyScored)).toEqual(new Set([false]));
    expect(spoken.length).toBeGreaterThan(1);
    const [{ score }] = await embed.heard('onGameOver');
    await expect(embed.root.locator('> [role=status]')).toContainText(String(score));
  });

  test('with reduced motion nothing plays itself, and the player still can', async ({
    site,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const embed = await site.mount({ autoStart: true });
    await site.run(30);
    await site.expectIdle();
    expect((await embed.state()).tick).toBe(0);
    expect(await embed.root.evaluate((root) => root.getAnimations({ subtree: true }).length)).toBe(
      0,
    );
    await embed.click();
    await site.untilMovable(embed);
    expect(await embed.answers()).toBe(true);
  });

  test('forced colours reach the text and the arena', async ({ site, page }) => {
    await site.paintWebgl();
    const embed = await site.play(game.busyProps);
    const before = await embed.canvas.screenshot();
    await page.emulateMedia({ forcedColors: 'active', colorScheme: 'light' });
    const system = await page.locator('body').evaluate((body) => getComputedStyle(body).color);
    await expect(embed.root.locator('.akp-value').first()).toHaveCSS('color', system);
    await expect.poll(async () => (await embed.canvas.screenshot()).equals(before)).toBe(false);
    await embed.call('pause');
    const results = await axeIn(page).withRules('color-contrast').analyze();
    expect(results.violations).toEqual([]);
  });

  test('no part of the arena flashes over 3 times a second', SWEEP, async ({ site, page }) => {
    await site.paintWebgl();
    await page.setViewportSize({ width: 360, height: 640 });
    const embed = await site.play(game.busyProps);
    const frames = await embed.evaluate((embed) =>
      Array.from({ length: 300 }, () => {
        window.heldFrames.run(1, 20);
        return [...window.probe.pixels(embed.root().querySelector('canvas'), 3, 3)];
      }),
    );
    expect(new Set(frames.map(String)).size, 'pictures').toBeGreaterThan(1);
    for (let at = 0; at < 36; at += 4) {
      const lights = frames.map((pixels) =>
        [0.2126, 0.7152, 0.0722].reduce(
          (sum, share, i) => sum + share * (pixels[at + i] / 255) ** 2.2,
          0,
        ),
      );
      // A flash is a tenth of full brightness, gained and lost again.
      const jumps = lights.map(
        (light, frame) => Math.abs(light - (lights[frame - 1] ?? light)) >= 0.1,
      );
      const perSecond = jumps.map(
        (_, from) => jumps.slice(from, from + 20).filter(Boolean).length / 2,
      );
      expect(Math.max(...perSecond)).toBeLessThanOrEqual(3);
    }
  });
});
