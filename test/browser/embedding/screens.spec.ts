import { eachGame, expect, test } from './fixture.ts';
import {
  choose,
  fakeDevices,
  FORMAT_1,
  namesIn,
  nicknameOf,
  SCORES,
  screenOf,
  SETTINGS,
  sheetLoaded,
  SHEETS,
  store,
  stored,
} from './player.ts';

const ON_TITLE = { autoStart: false, autoFocus: true };

const hasFocus = (control) => control.evaluate((control) => control.matches(':focus'));
const buttonOn = (embed, name) =>
  embed.root.getByRole('dialog').getByRole('button', { name, exact: true });

async function pad(site, method, argument) {
  await site.page.evaluate(([method, it]) => window.gamepad[method](it), [method, argument]);
  await site.settle();
}

/** Steers by the cross until a control has the focus. Whatever it passes must be in view. */
async function padTo(control) {
  const faults = await control.evaluate((control) => {
    const focused = () => control.getRootNode().activeElement;
    const isAhead = focused().compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING;
    const faults = [];
    for (let press = 0; press < 100 && focused() !== control; press++) {
      const before = focused();
      window.gamepad.press(isAhead ? 'down' : 'up');
      const box = focused().getBoundingClientRect();
      const view = focused().closest('.akp-scroller')?.getBoundingClientRect() ?? box;
      if (focused() !== before && (box.top < view.top - 1 || box.bottom > view.bottom + 1))
        faults.push(`${focused().outerHTML} is out of view`);
    }
    return focused() === control ? faults : ['out of reach'];
  });
  expect(faults).toEqual([]);
}

async function tabTo(page, control) {
  const isAhead = await control.evaluate(
    (control) =>
      control.getRootNode().activeElement.compareDocumentPosition(control) &
      Node.DOCUMENT_POSITION_FOLLOWING,
  );
  for (let stop = 0; stop < 30 && !(await hasFocus(control)); stop++)
    await page.keyboard.press(isAhead ? 'Tab' : 'Shift+Tab');
  await expect(control).toBeFocused();
}

/** Goes through every screen with one device: `work` presses a control, `steer`, `pause` and `back` are its own. */
async function tour(embed, { work, steer, pause, back, hint }) {
  const { site, root } = embed;
  const press = async (name) => (await work(buttonOn(embed, name)), site.settle());

  for (const name of SHEETS) {
    await press(name);
    await expect(screenOf(embed, name)).toBeVisible();
    if (name === 'Help') await expect(screenOf(embed, name)).toContainText(hint);
    if (name === 'About') await expect(screenOf(embed, name)).toContainText(/ages 3 and up.*MIT/);
    if (name === 'Settings') {
      await press('Light');
      await expect(root).toHaveAttribute('data-akp-theme', 'light');
      await press('Reset settings');
      await expect(root).toHaveAttribute('data-akp-theme', 'dark');
    }
    await back();
    await expect(buttonOn(embed, name)).toBeFocused();
  }

  await press('New game');
  await site.untilMovable(embed);
  await steer();
  await site.run(1);
  await pause();
  await embed.expectStatus('paused');
  await site.settle();
  await press('Help');
  await back();
  await expect(buttonOn(embed, 'Help')).toBeFocused();
  const { tick } = await embed.state();
  await press('Resume');
  for (const count of ['3', '2', '1']) {
    await expect(root.getByRole('timer')).toHaveText(count);
    expect((await embed.state()).tick).toBe(tick);
    await site.run(30);
  }
  await expect(root.getByRole('timer')).toHaveCount(0);

  await embed.playOut();
  await expect(namesIn(embed)).toHaveText(['Anonymous']);
  await press('Yes');
  expect(Object.keys(await stored(site.page)).sort()).toEqual([
    expect.stringMatching(/^arkapong:v1:replay:/),
    SCORES,
  ]);
  await press('Quit');
  await press('High scores');
  await expect(namesIn(embed)).toHaveText(['Anonymous']);
}

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test('touch alone goes through every screen', async ({ site }) => {
    const embed = await site.mount({ autoStart: false });
    await tour(embed, {
      work: (control) => control.tap(),
      steer: () => embed.field.tap({ position: { x: 20, y: 100 } }),
      pause: () => embed.button('Pause').tap(),
      back: () => embed.button('Back').tap(),
      hint: 'Drag to move',
    });
  });
});

test('the keyboard alone goes through every screen', { tag: '@main' }, async ({ site, page }) => {
  const embed = await site.mount({ autoStart: false });
  await page.locator('#before').focus();
  // Tab skips an idle game's buttons. The arrows lead to them from its toolbar.
  for (const key of ['Tab', 'Tab', 'ArrowUp', 'ArrowDown']) await page.keyboard.press(key);
  await tour(embed, {
    steer: () => page.keyboard.press('ArrowUp'),
    work: (control) => tabTo(page, control).then(() => page.keyboard.press('Enter')),
    pause: () => page.keyboard.press('p'),
    back: () => page.keyboard.press('Escape'),
    hint: 'P to pause',
  });
});

test('a key can be remapped, and a reset brings back the site’s settings', async ({
  site,
  page,
}) => {
  const keys = { down: ['KeyJ'] };
  let embed = await site.mount({ ...ON_TITLE, theme: 'contrast', difficulty: 'easy', keys });
  await choose(embed, 'Settings', 'Hard', 'Light');
  for (const [action, key] of [
    ['Down J', 'k'],
    ['Mute M', 'Escape'],
    ['Restart R', 'q'],
  ]) {
    await choose(embed, action);
    await page.keyboard.press(key);
  }
  // Escape calls it off, and an action that loses its only key gets the other's.
  for (const name of ['Down K', 'Mute M', 'Restart Q', 'Quit R'])
    await expect(embed.button(name)).toBeVisible();

  await site.open();
  embed = await site.play({ theme: 'contrast', difficulty: 'easy', keys });
  await expect(embed.root).toHaveAttribute('data-akp-theme', 'light');
  const { ballSpeed } = await embed.state();
  expect([await embed.answers('j'), await embed.answers('k')]).toEqual([false, true]);

  await page.keyboard.press('p');
  await choose(embed, 'Settings', 'Reset settings', 'Yes, reset', 'Back', 'Restart');
  await expect(embed.root).toHaveAttribute('data-akp-theme', 'contrast');
  expect((await embed.state()).ballSpeed).toBeLessThan(ballSpeed);
  expect([await embed.answers('k'), await embed.answers('j')]).toEqual([false, true]);
  expect(await stored(page)).toEqual({});
});

test('a button fills the screen, and is gone where the browser cannot', async ({ site, page }) => {
  const embed = await site.play();
  const isFull = () => embed.root.evaluate((root) => root.matches(':fullscreen'));
  await embed.button('Full screen').click();
  await expect.poll(isFull).toBe(true);
  await embed.button('Leave full screen').click();
  await expect.poll(isFull).toBe(false);
  await embed.unmount();

  await page.evaluate(() => Object.defineProperty(document, 'fullscreenEnabled', { value: false }));
  const without = await site.play();
  await expect(without.button('Mute')).toBeVisible();
  await expect(without.button('Full screen')).toHaveCount(0);
});

test('R and Q work when the game is over, but not in the nickname', async ({ site, page }) => {
  const embed = await site.play();
  await embed.answers();
  await embed.playOut();
  await tabTo(page, nicknameOf(embed));
  await page.keyboard.type('Mr Q p1');
  await page.keyboard.press('Enter');
  await expect(namesIn(embed)).toHaveText(['Mr Q p1']);
  await page.keyboard.press('r');
  await embed.answers();
  await embed.playOut();
  await expect(namesIn(embed)).toHaveText(['Mr Q p1', 'Mr Q p1']);
  await page.keyboard.press('q');
  await embed.expectStatus('ready');
});

test.describe('with a gamepad', () => {
  test.use({ viewport: { width: 360, height: 640 } });
  test.beforeEach(({ site }) => fakeDevices(site.page));

  test('it alone goes through every screen', async ({ site }) => {
    const embed = await site.mount(ON_TITLE);
    await pad(site, 'plug');
    await tour(embed, {
      work: (control) => padTo(control).then(() => pad(site, 'press', 'a')),
      steer: () =>
        pad(site, 'lean', 'up')
          .then(() => site.run(1))
          .then(() => pad(site, 'lean')),
      pause: () => pad(site, 'press', 'start'),
      back: () => pad(site, 'press', 'b'),
      hint: 'Start to pause',
    });
  });

  test('it sets volumes and colours, and scrolls text to its end', async ({ site, page }) => {
    await site.open();
    await store(page, { [SCORES]: FORMAT_1[SCORES] });
    await pad(site, 'plug');
    const embed = await site.mount(ON_TITLE);
    await padTo(embed.button('Settings'));
    await pad(site, 'press', 'a');
    for (const label of ['Music', 'Accent colour']) {
      await padTo(embed.root.getByLabel(label, { exact: true }));
      await pad(site, 'press', 'right');
    }
    await pad(site, 'press', 'select');
    const settings = JSON.parse((await stored(page))[SETTINGS]);
    expect(settings).toEqual({ musicVolume: 0.7, accent: '#5cb8ff', muted: true });

    for (const name of ['Help', 'High scores']) {
      await pad(site, 'press', 'b');
      await padTo(embed.button(name));
      await pad(site, 'press', 'a');
      await sheetLoaded(embed);
      await page.evaluate(() => Array.from({ length: 40 }, () => window.gamepad.press('down')));
      await expect(embed.root.getByRole('listitem').last()).toBeInViewport({ ratio: 0.95 });
    }
  });

  test('only the game that has the focus answers', async ({ site, page }) => {
    await site.open({ html: '<input id="before"><div id="a"></div><div id="b"></div>' });
    const a = await site.mount({ autoStart: false }, '#a');
    const b = await site.mount({ autoStart: false }, '#b');
    await pad(site, 'plug');
    await pad(site, 'press', 'start');
    await site.expectIdle();

    await b.call('focus');
    await pad(site, 'press', 'start');
    await b.expectStatus('playing');

    await page.locator('#before').focus();
    await pad(site, 'press', 'start');
    await b.expectStatus('paused');
    await a.expectStatus('ready');
  });

  eachGame((game) => {
    test('plugged in during play it steers, and unplugged it pauses', async ({ site }) => {
      const embed = await site.play();
      const before = await embed.position();
      await pad(site, 'plug');
      await pad(site, 'lean', game.way);
      await site.run(6);
      expect(await embed.position()).toBeGreaterThan(before);
      await pad(site, 'unplug');
      await embed.expectStatus('paused');
      await pad(site, 'plug');
      await pad(site, 'press', 'start');
      await embed.awaitTick();
    });
  });
});
