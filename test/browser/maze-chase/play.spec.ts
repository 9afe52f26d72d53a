import { mazeChase } from 'arkapong/engine';
import { expect, test } from '../embedding/fixture.ts';
import { runFrames } from '../frames.ts';

test.use({ gameId: 'maze-chase' });

const READY_TICKS = 90;
const KEYS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };
const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** One turn, two tiles from the start, leads to all the sparks. The bats are far behind. */
const HOOK = `
  #################
  #############.###
  #############.###
  #H-________P____#
  #################`;

const stat = (embed, name) => embed.root.locator(`[data-stat$=${name}] .akp-value`);

/** The autopilot's way through level 1, as turns and how long each lasts, and where it ends. */
function planLevel() {
  for (let seed = 1; seed <= 20; seed++) {
    const legs = [];
    let state = mazeChase.create({ seed });
    while (state.level === 1 && !state.over && state.tick < 20_000) {
      const { turn } = mazeChase.autopilot(state);
      if (legs.length === 0 || legs.at(-1).turn !== turn) legs.push({ turn, ticks: 0 });
      legs.at(-1).ticks++;
      state = mazeChase.step(state, { turn });
    }
    if (state.level === 2) return { seed, legs, end: state };
  }
  throw new Error('The autopilot never cleared level 1.');
}

/** A game at its first tick, where each frame is one tick. */
async function begin(site, props) {
  const embed = await site.mount({ autoStart: true, autoFocus: true, ...props });
  await embed.expectStatus('playing');
  await site.settle();
  return embed;
}

/** Holds one arrow at a time. */
function keyboard(page) {
  let held;
  return async (way) => {
    if (held) await page.keyboard.up(held);
    held = KEYS[way];
    if (held) await page.keyboard.down(held);
  };
}

/** Puts a finger on the arena, and never lifts it. */
async function finger(page, embed) {
  const { x, y, width, height } = await embed.field.boundingBox();
  const cdp = await page.context().newCDPSession(page);
  let at = [0, 0];
  await page.evaluate(() => {
    for (const type of ['pointerdown', 'pointermove']) {
      addEventListener(type, () => window.onFelt(), true);
    }
  });
  async function touch(type, to) {
    at = to;
    const touchPoints = [{ x: x + width / 2 + at[0], y: y + height / 2 + at[1] }];
    await page.evaluate(() => void (window.felt = new Promise((done) => (window.onFelt = done))));
    await cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
    // The browser keeps a move back until its own next frame.
    await page.evaluate(() => window.felt);
  }
  await touch('touchStart', at);
  return async (way) => {
    if (!way) return;
    // Slides back before it runs off the screen. No tick passes, so only the next stroke counts.
    if (Math.hypot(...at) > 120) await touch('touchMove', [0, 0]);
    await touch('touchMove', [at[0] + 20 * STEPS[way][0], at[1] + 20 * STEPS[way][1]]);
  };
}

/** `hold` is given the page and the game, and makes a function that steers. */
function steeringTests(hold) {
  test('a whole level is played, exactly as the engine plays it', async ({ site, page }) => {
    const { seed, legs, end } = planLevel();
    const embed = await begin(site, { seed });
    const steer = await hold(page, embed);
    for (const { turn, ticks } of legs) {
      await steer(turn);
      await runFrames(page, ticks);
    }
    expect(await embed.state()).toEqual(end);
    await expect(stat(embed, 'level')).toHaveText('2');
    await expect(stat(embed, 'score')).toHaveText(String(end.score));
    expect(await site.scrollY()).toBe(0);
  });

  test('a start and a turn back each show by the next tick', async ({ site, page }) => {
    const embed = await begin(site, {});
    const steer = await hold(page, embed);
    const picture = () => embed.canvas.evaluate((canvas) => window.probe.fingerprint(canvas));
    await runFrames(page, READY_TICKS);
    for (const way of ['right', 'left']) {
      const [before, shown] = [await embed.position(), await picture()];
      await steer(way);
      await runFrames(page, 1);
      expect(Math.sign((await embed.position()) - before)).toBe(STEPS[way][0]);
      expect(await picture()).not.toBe(shown);
      await runFrames(page, 5);
    }
  });

  test('a turn asked for early is taken at the corner', async ({ site, page }) => {
    const embed = await begin(site, { maze: HOOK });
    const steer = await hold(page, embed);
    await runFrames(page, READY_TICKS);
    await steer('right');
    await runFrames(page, 2);
    await steer('up');
    await runFrames(page, 22);
    expect((await embed.state()).player).toMatchObject({ x: 13.5, direction: 'up' });
  });
}

test.describe('by keys', () => {
  steeringTests(keyboard);

  test('taps count though they end before the start or the corner', async ({ site, page }) => {
    const embed = await begin(site, { maze: HOOK });
    await runFrames(page, 10);
    await page.keyboard.press('d');
    await runFrames(page, READY_TICKS - 10 + 4);
    await page.keyboard.press('w');
    await runFrames(page, 20);
    expect((await embed.state()).player).toMatchObject({ x: 13.5, direction: 'up' });
  });
});

test.describe('by swipes in one touch', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });
  steeringTests(finger);
});

test('a game is lost, and R starts another', { tag: '@main' }, async ({ site, page }) => {
  const embed = await begin(site, {});
  await embed.playOut();
  await expect(embed.root.getByRole('dialog', { name: 'Game over' })).toBeVisible();
  await expect(embed.button('Play on')).toHaveCount(0);
  await expect(stat(embed, 'lives')).toHaveText('0');
  expect(await embed.heard('onGameOver')).toMatchObject([{ game: 'maze-chase', won: false }]);

  await page.keyboard.press('r');
  await embed.expectStatus('playing');
  await expect(stat(embed, 'lives')).toHaveText('3');
});

test('a site’s small maze is won, and played on', async ({ site, page }) => {
  const embed = await begin(site, { maze: HOOK, lastLevel: 1 });
  async function clearLevel() {
    await runFrames(page, READY_TICKS);
    await page.keyboard.press('ArrowRight');
    await runFrames(page, 4);
    await page.keyboard.press('ArrowUp');
    await runFrames(page, 60);
    await expect(embed.root.getByText('Well done!')).toBeVisible();
    await runFrames(page, 120);
  }

  await clearLevel();
  await expect(embed.root.getByRole('dialog', { name: 'You win!' })).toBeVisible();
  expect(await embed.heard('onGameOver')).toMatchObject([{ won: true, score: 20 }]);

  await embed.button('Play on').click();
  await site.settle();
  await expect(stat(embed, 'level')).toHaveText('2');
  await clearLevel();
  await embed.expectStatus('playing');
  await expect(stat(embed, 'level')).toHaveText('3');
  await expect(stat(embed, 'score')).toHaveText('40');
});

test('Ready! shows before each life, and not in play', async ({ site }) => {
  const embed = await site.mount({ autoStart: true, autoFocus: true });
  const banner = embed.root.getByText('Ready!');
  for (const isShown of [true, false, true]) {
    await embed.evaluate((embed, isReady) => {
      const isDue = () => (embed.handle().getState().phase === 'ready') === isReady;
      for (let frame = 0; frame < 1000 && !isDue(); frame++) window.heldFrames.run(1, 4);
    }, isShown);
    await expect(banner).toHaveCount(Number(isShown));
  }
});
