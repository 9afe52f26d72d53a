/** What only the element has: attributes, properties, events and loading. */
import { eachGame, expect, test } from './fixture.ts';

const TYPES = ['ready', 'scorechange', 'statuschange', 'optionschange', 'gameover', 'gameerror'];
const CHUNKS = /\/dist\/widget\/(?!arkapong\.js)/;

/** Writes the tag, with the script yet to load. The page calls the element `game`, by its id. */
async function write(site, attributes = '') {
  await site.open({
    html: `<arkapong-game id="game" ${attributes}></arkapong-game><div id="slot"></div>`,
  });
  await site.page.evaluate((types) => {
    window.events = [];
    for (const type of types) {
      document.addEventListener(type, ({ detail }) =>
        window.events.push({ type, ...detail, error: detail.error?.message }),
      );
    }
  }, TYPES);
}

const load = (page) => page.evaluate(() => window.loadWidget());
const root = (page) => page.locator('[data-game]');
const state = (page) => page.evaluate(() => window.game.getState());
const events = (page, type) =>
  page.evaluate((type) => window.events.filter((event) => event.type === type), type);
const optionsOn = async (page) =>
  Object.entries((await state(page)).options).flatMap(([name, isOn]) => (isOn ? [name] : []));

async function loadUntilReady(site) {
  await load(site.page);
  await expect.poll(() => events(site.page, 'ready')).not.toEqual([]);
  await site.settle();
}

async function embed(site, attributes) {
  await write(site, attributes);
  await loadUntilReady(site);
}

async function holdChunks(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(CHUNKS, (route) => released.then(() => route.continue()));
  return release;
}

eachGame(({ id, startLabel = 'New game' }) => {
  test('attribute values are read in any letter case', async ({ site, page }) => {
    await embed(
      site,
      `GAME=" ${id.toUpperCase()} " theme="Light" difficulty="HARD" auto-start="FALSE"`,
    );
    await expect(root(page)).toHaveAttribute('data-game', id);
    await expect(root(page)).toHaveAttribute('data-akp-theme', 'light');
    await expect(page.getByRole('button', { name: startLabel, exact: true })).toBeVisible();
    expect(await events(page, 'gameerror')).toEqual([]);
  });

  test('commands wait for ready, in order, while the box holds its room', async ({
    site,
    page,
  }) => {
    const release = await holdChunks(page);
    await write(site, `game="${id}" auto-start="false"`);
    await load(page);
    await page.evaluate(() => ['start', 'focus', 'pause'].forEach((name) => window.game[name]()));
    expect(await state(page)).toBeNull();
    const room = (await page.locator('#game').boundingBox()).height;

    release();
    await expect(root(page)).toHaveAttribute('data-status', 'paused');
    await expect(page.locator('#game')).toBeFocused();
    expect((await events(page, 'statuschange')).map(({ status }) => status)).toEqual([
      'playing',
      'paused',
    ]);
    expect(Math.abs((await root(page).boundingBox()).height / room - 1)).toBeLessThan(0.25);
  });

  test('events bubble with the callback’s object', async ({ site, page }) => {
    await embed(site, `game="${id}" seed="7" auto-start auto-focus`);
    await expect
      .poll(async () => (await site.run(200, 4), events(page, 'gameover')), {
        intervals: [0],
        timeout: 120_000,
      })
      .toMatchObject([
        { game: id, seed: 7, won: expect.any(Boolean), durationMs: expect.any(Number) },
      ]);
    expect(await events(page, 'ready')).toMatchObject([{ game: id }]);
    expect(await events(page, 'statuschange')).toMatchObject([
      { status: 'playing' },
      { status: 'over' },
    ]);
    const [{ score }] = await events(page, 'gameover');
    expect((await events(page, 'scorechange')).at(-1)?.score ?? 0).toBe(score);
  });

  test('a chunk that fails to load gets plain words, an event and another try', async ({
    site,
    page,
  }) => {
    await page.route(CHUNKS, (route) => route.abort());
    await write(site, `game="${id}"`);
    await load(page);
    await expect(page.getByRole('alert')).toContainText('Check the connection');
    const box = await page.locator('#game').boundingBox();
    expect(await page.getByRole('alert').boundingBox()).toEqual(box);
    await page.evaluate(() => window.game.start());
    expect(await events(page, 'gameerror')).toMatchObject([
      { game: id, error: expect.stringContaining('/dist/widget/') },
    ]);
    expect(await state(page)).toBeNull();

    await expect(page.getByRole('button', { name: 'Reload the page' })).toBeVisible();
    await page.unroute(CHUNKS);
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect.poll(() => events(page, 'ready')).toHaveLength(1);
    // The button had the focus, which starts a game that has no title screen.
    await expect(root(page)).toBeFocused();
    await expect(root(page)).toHaveAttribute(
      'data-status',
      id === 'arkapong' ? 'playing' : 'ready',
    );
    site.problems = site.problems.filter((text) => !text.includes('ERR_FAILED'));
  });

  test('removed while its chunk loads, it never starts', async ({ site, page }) => {
    const release = await holdChunks(page);
    await write(site, `game="${id}" auto-start`);
    await load(page);
    const element = await page.locator('#game').elementHandle();
    await element.evaluate((element) => element.remove());
    release();
    await (await site.mount()).unmount();
    expect(await element.evaluate((element) => element.getState())).toBeNull();
    await site.expectIdle();
  });
});

test('a list takes commas, spaces, hyphens and any letter case', async ({ site, page }) => {
  await embed(site);
  for (const list of ['aiPaddle muncher', 'AIPADDLE,Muncher', ' ai-paddle ,\n muncher, ']) {
    await page.evaluate((list) => window.game.setAttribute('options', list), list);
    await expect.poll(() => optionsOn(page), list).toEqual(['aiPaddle', 'muncher']);
    await page.evaluate(() => window.game.removeAttribute('options'));
    await expect.poll(() => optionsOn(page)).toEqual([]);
  }
  expect(await events(page, 'optionschange')).toHaveLength(6);
});

test('properties set before the script loads win over attributes, and stay live', async ({
  site,
  page,
}) => {
  await write(site, 'theme="terminal" columns="40"');
  await page.evaluate(() =>
    Object.assign(window.game, { theme: 'light', rows: 20, options: ['muncher'] }),
  );
  await loadUntilReady(site);
  await expect(root(page)).toHaveAttribute('data-akp-theme', 'light');
  expect(await state(page)).toMatchObject({ columns: 40, rows: 20, options: { muncher: true } });
  await page.evaluate(() => (window.game.theme = 'contrast'));
  await expect(root(page)).toHaveAttribute('data-akp-theme', 'contrast');
});

test('a property set on an element that is upgraded off the page is not put back later', async ({
  site,
  page,
}) => {
  await write(site);
  await page.evaluate(async () => {
    const element = window.game;
    element.remove();
    element.theme = 'light';
    await window.loadWidget();
    customElements.upgrade(element);
    element.theme = 'contrast';
    document.body.append(element);
  });
  await expect(root(page)).toHaveAttribute('data-akp-theme', 'contrast');
});

test(
  'attributes changed or removed later are followed, with no restart',
  { tag: '@main' },
  async ({ site, page }) => {
    await embed(site, 'auto-focus theme="light" columns="40"');
    await site.run(10);
    const before = await state(page);
    await page.evaluate(() => {
      window.game.setAttribute('theme', 'contrast');
      window.game.setAttribute('messages', '{"score":"Punkte"}');
      window.game.removeAttribute('columns');
    });
    await expect(root(page)).toHaveAttribute('data-akp-theme', 'contrast');
    await expect(root(page)).toContainText('Punkte');
    await page.evaluate(() =>
      ['theme', 'messages'].forEach((name) => window.game.removeAttribute(name)),
    );
    await expect(root(page)).toHaveAttribute('data-akp-theme', 'dark');
    await expect(root(page)).not.toContainText('Punkte');
    expect(await state(page)).toEqual(before);
    await page.evaluate(() => window.game.restart());
    await expect.poll(async () => (await state(page)).columns).toBe(48);
  },
);

test('null, as frameworks write it, unsets a property', async ({ site, page }) => {
  await embed(site, 'seed="7" columns="40" theme="light" difficulty="hard" options="muncher"');
  await page.evaluate(() => {
    const names = 'game seed columns theme difficulty options keys messages autoStart';
    for (const name of names.split(' ')) window.game[name] = null;
  });
  await expect(root(page)).toHaveAttribute('data-akp-theme', 'dark');
  expect(await state(page)).toMatchObject({ columns: 48, options: { muncher: false } });
  expect(await events(page, 'gameerror')).toEqual([]);
});

test('a command sees the settings written just before it', async ({ site, page }) => {
  await embed(site, 'auto-focus');
  await page.evaluate(() => {
    window.game.columns = 60;
    window.game.restart();
  });
  await expect.poll(async () => (await state(page)).columns).toBe(60);
});

test('setOptions before ready adds to the attribute’s options', async ({ site, page }) => {
  const release = await holdChunks(page);
  await write(site, 'options="muncher"');
  await load(page);
  await page.evaluate(() => window.game.setOptions({ aiPaddle: true }));
  release();
  await loadUntilReady(site);
  expect(await optionsOn(page)).toEqual(['aiPaddle', 'muncher']);
});

test('the script may load twice', async ({ site, page }) => {
  await embed(site, 'auto-focus');
  await page.evaluate(() => window.loadWidget('?again'));
  await site.run(10);
  expect((await state(page)).tick).toBe(10);
  expect(await events(page, 'ready')).toHaveLength(1);
});

test('moved, it keeps its game; taken out and put back later, it starts anew', async ({
  site,
  page,
}) => {
  await embed(site, 'auto-focus');
  await site.run(10);
  const element = await page.locator('#game').elementHandle();
  await element.evaluate((element) => window.slot.append(element));
  await expect(root(page)).toHaveAttribute('data-status', 'paused');
  await expect(root(page)).toHaveCSS('display', 'flex');
  expect((await state(page)).tick).toBe(10);
  expect(await events(page, 'ready')).toHaveLength(1);

  await element.evaluate((element) => element.remove());
  await site.expectIdle();
  await element.evaluate((element) => document.body.append(element));
  await expect.poll(() => events(page, 'ready')).toHaveLength(2);
  expect((await state(page)).tick).toBe(0);
  await expect(page.locator('canvas')).toHaveCount(1);
});

test('an unknown game is named with the known ones, and can be put right', async ({
  site,
  page,
}) => {
  await write(site, 'game="constructor"');
  await load(page);
  await expect(page.getByRole('alert')).toContainText(/arkapong.*"constructor"/);
  expect(await events(page, 'gameerror')).toHaveLength(1);
  await page.evaluate(() => window.game.removeAttribute('game'));
  await expect(root(page)).toHaveAttribute('data-game', 'arkapong');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('an attribute that makes no sense is named in the box', async ({ site, page }) => {
  await embed(site);
  for (const [name, text] of Object.entries({
    seed: 'seven',
    options: 'lasers',
    keys: '{bad',
    'auto-start': 'maybe',
  })) {
    await page.evaluate((args) => window.game.setAttribute(...args), [name, text]);
    await expect(page.getByRole('alert')).toContainText(text);
    await page.evaluate((name) => window.game.removeAttribute(name), name);
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
  expect(await events(page, 'gameerror')).toHaveLength(4);
});

test('the hidden attribute hides it and stops it', async ({ site, page }) => {
  await embed(site);
  await page.evaluate(() => (window.game.hidden = true));
  await expect(root(page)).toBeHidden();
  await site.expectIdle();
});

test('a game that the arcade fetches slowly leaves the focus where the player took it', async ({
  site,
  page,
}) => {
  site.useGame('arcade');
  await site.open({ html: '<div id="slot"></div><input aria-label="Search">' });
  const embed = await site.mount();
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/*.js', (route) => released.then(() => route.continue()));
  await embed.button('Maze Chase').click();
  await expect(embed.button('Loading…')).toBeVisible();
  await page.getByLabel('Search').focus();
  release();
  await expect(embed.root).toHaveAttribute('data-game', 'maze-chase');
  await expect(page.getByLabel('Search')).toBeFocused();
});

test('commands sent while it is out of the page are dropped', async ({ site, page }) => {
  await embed(site, 'auto-start="false"');
  await page.evaluate(async () => {
    const element = window.game;
    element.remove();
    await window.probe.settle();
    element.start();
    await window.probe.settle();
    document.body.prepend(element);
  });
  await expect.poll(() => events(page, 'ready')).toHaveLength(2);
  await site.settle();
  await expect(root(page)).toHaveAttribute('data-status', 'ready');
});

test('a boolean property set to empty text is true, as Vue writes a bare attribute', async ({
  site,
  page,
}) => {
  await embed(site, 'game="maze-chase"');
  await page.evaluate(() => Object.assign(window.game, { muted: '', autoStart: '' }));
  await expect(page.getByRole('button', { name: 'Unmute' })).toBeVisible();
  await expect(page.getByText('Click or tap to play')).toBeVisible();
});

test('a page styles each named part, and locks and hides by attribute', async ({ site, page }) => {
  const manifest = await (await page.request.get('/dist/custom-elements.json')).json();
  const names = manifest.modules[0].declarations[0].cssParts.map(({ name }) => name);
  const rules = names.map(
    (name) => `arkapong-game::part(${name}) { letter-spacing: 1px; background: rgb(1, 2, 3) }`,
  );
  await site.open({ css: rules.join('\n') });
  const embed = await site.mount({ autoStart: false, scores: [{ name: 'A', score: 1 }] });
  const write = (name, text) =>
    embed.evaluate((embed, args) => embed.handle().setAttribute(...args), [name, text]);
  async function expectStyled(...parts) {
    for (const part of parts) {
      const element = page.locator(`[part~=${part}]`).first();
      await expect(element, part).toHaveCSS('background-color', 'rgb(1, 2, 3)');
      names.splice(names.indexOf(part), 1);
    }
  }

  const later = ['scores', 'picker', 'error', 'poster'];
  await expectStyled(...names.filter((name) => !later.includes(name)));
  await embed.button('High scores').click();
  await expectStyled('scores');
  await write('hide', 'Scores, help');
  await write('locked', 'options');
  await expect(embed.button('Settings')).toBeVisible();
  await expect(embed.button('Help').or(page.locator('[part=options]'))).toHaveCount(0);
  await write('game', 'arcade');
  await expectStyled('picker');
  await write('locked', 'speed');
  await expectStyled('error');
  await page.evaluate(() =>
    document.body.insertAdjacentHTML(
      'beforeend',
      '<arkapong-game loading="click"></arkapong-game>',
    ),
  );
  await expectStyled('poster');
  expect(names).toEqual([]);
});

test('a snapshot waits for the game, and is refused when none will come', async ({
  site,
  page,
}) => {
  await site.open();
  const results = await page.evaluate(async () => {
    await window.loadWidget();
    const snapshots = ['maze-chase', 'chess'].map((game) => {
      const element = Object.assign(document.createElement('arkapong-game'), { game });
      return document.querySelector('#slot').appendChild(element).snapshot();
    });
    return (await Promise.allSettled(snapshots)).map(
      ({ value, reason }) => value?.type ?? reason.message,
    );
  });
  expect(results).toEqual(['image/png', expect.stringContaining('No game is loaded')]);
});

test('a snapshot waits for the mode, and is refused in a closed <details>', async ({
  site,
  page,
}) => {
  await site.open({ html: '<div id="slot"></div><details><summary>Game</summary></details>' });
  const [early, late, closed] = await page.evaluate(async () => {
    await window.loadWidget();
    const [shown, hidden] = ['#slot', 'details'].map((parent) => {
      const element = document.createElement('arkapong-game');
      Object.assign(element, { mode: 'campaign', seed: 1, autoStart: false });
      return document.querySelector(parent).appendChild(element);
    });
    const sizeOf = (element) =>
      element.snapshot().then(
        ({ size }) => size,
        ({ message }) => message,
      );
    const early = await sizeOf(shown);
    return [[early, shown.getState().mode], await sizeOf(shown), await sizeOf(hidden)];
  });
  expect(early).toEqual([late, 'campaign']);
  expect(closed).toContain('it is not displayed');
});

test('moved into an iframe by append, it plays there, styled', async ({ site, page }) => {
  await site.open({ html: '<div id="slot"></div><iframe width="640" height="480"></iframe>' });
  const embed = await site.mount({ autoStart: true });
  const frame = page.frameLocator('iframe');
  await embed.evaluate((embed) => {
    const { body } = document.querySelector('iframe').contentDocument;
    body.append(embed.handle());
  });
  const root = frame.locator('[data-game]');
  await expect(root).toHaveCSS('display', 'flex');
  await root.locator('.akp-field').click({ position: { x: 6, y: 6 } });
  await expect(root).toHaveAttribute('data-status', 'playing');
  await page.keyboard.press('p');
  await expect(root).toHaveAttribute('data-status', 'paused');

  await embed.evaluate((embed) => window.slot.append(embed.handle()));
  await expect(embed.root).toHaveCSS('display', 'flex');
});

test('a new game attribute keeps the focus, and takes it from nothing else', async ({
  site,
  page,
}) => {
  const embed = await site.mount();
  await embed.call('focus');
  const element = page.locator('arkapong-game');
  await element.evaluate((element) => element.setAttribute('game', 'maze-chase'));
  await expect(embed.root).toHaveAttribute('data-game', 'maze-chase');
  await expect.poll(embed.hasFocus).toBe(true);

  await page.locator('#before').focus();
  await element.evaluate((element) => element.setAttribute('game', 'arkapong'));
  await expect(embed.root).toHaveAttribute('data-game', 'arkapong');
  await site.settle();
  await expect(page.locator('#before')).toBeFocused();
});

test('a page that has wrapped every element’s focus(), as Storybook does, keeps it', async ({
  site,
  page,
}) => {
  await write(site);
  await page.evaluate(() => {
    let { focus } = HTMLElement.prototype;
    Object.defineProperty(HTMLElement.prototype, 'focus', {
      get: () => focus,
      set: (next) => (focus = next),
    });
  });
  await loadUntilReady(site);
  await page.evaluate(() => window.game.focus());
  await expect(root(page)).toBeFocused();
  await page.evaluate(() => document.body.appendChild(document.createElement('input')).focus());
  await expect(page.locator('body > input')).toBeFocused();
});
