import { eachGame, expect, openTab, test } from './fixture.ts';
import {
  bestOf,
  choose,
  finishGame,
  FORMAT_1,
  namesIn,
  nicknameOf,
  pointsIn,
  SCORES,
  SETTINGS,
  SHEETS,
  store,
  stored,
} from './player.ts';

const ON_TITLE = { autoStart: false };
const TROUBLE = 'Saving on this device failed';

const rowsOf = (table) => FORMAT_1[SCORES].rows.filter((row) => row.table === table);
const storedRows = async (page) => JSON.parse((await stored(page))[SCORES]).rows;

eachGame((game) => {
  test('a score is stored only after a yes, and then survives a reload', async ({ site, page }) => {
    let embed = await site.mount(ON_TITLE);
    const score = String(await finishGame(embed));
    await expect(namesIn(embed)).toHaveText(['Anonymous']);
    await nicknameOf(embed).fill('Ada');
    expect(await stored(page)).toEqual({});
    await choose(embed, 'Yes');

    await site.open();
    embed = await site.mount(ON_TITLE);
    await expect(bestOf(embed)).toHaveText(score);
    await choose(embed, 'High scores');
    await expect(namesIn(embed)).toHaveText(['Ada']);
    await expect(pointsIn(embed)).toHaveText([score]);
    // Where the difficulty makes no difference, there is one table.
    await expect(embed.button('Hard')).toHaveCount(game.hasOneTable ? 0 : 1);
    if (!game.hasOneTable) await choose(embed, 'Hard');
    await expect(namesIn(embed)).toHaveCount(game.hasOneTable ? 1 : 0);
  });

  test('the autopilot enters nothing', async ({ site, page }) => {
    await site.open();
    await store(page, { [SCORES]: { nickname: '', rows: [] } });
    const before = await stored(page);
    const embed = await site.mount({ autoStart: true, difficulty: 'hard' });
    await site.run(240, 4);
    expect(await embed.score()).toBeGreaterThan(0);
    await expect(bestOf(embed)).toHaveText('0');
    await embed.call('quit');
    await choose(embed, 'High scores');
    await expect(embed.root).toContainText('No scores yet');
    expect(await stored(page)).toEqual(before);
  });
});

test(
  'looking stores nothing, and after a no scores last for the visit',
  { tag: '@main' },
  async ({ site, page }) => {
    const embed = await site.mount(ON_TITLE);
    for (const sheet of SHEETS) await choose(embed, sheet, 'Back');
    await finishGame(embed);
    await choose(embed, 'No');
    await finishGame(embed);
    await expect(namesIn(embed)).toHaveCount(2);
    await expect(embed.button('Yes')).toHaveCount(0);
    expect(await stored(page)).toEqual({});
    expect(await page.evaluate(() => [sessionStorage.length, document.cookie])).toEqual([0, '']);
  },
);

test('with no storage key it neither asks nor stores', async ({ site, page }) => {
  const embed = await site.mount({ storageKey: null });
  await finishGame(embed);
  await embed.button('Mute').click();
  await expect(namesIn(embed)).toHaveCount(1);
  await expect(embed.button('Yes')).toHaveCount(0);
  expect(await stored(page)).toEqual({});
});

test('two games on a page and one in another tab keep and show all scores', async ({
  site,
  page,
}) => {
  await site.open({ html: '<div id="a"></div><div id="b"></div>', css: 'div { width: 360px }' });
  const tab = await openTab(site);
  const embeds = [
    await site.mount(ON_TITLE, '#a'),
    await site.mount(ON_TITLE, '#b'),
    await tab.mount(ON_TITLE),
  ];
  for (const [index, embed] of embeds.entries()) {
    await embed.site.page.bringToFront();
    await finishGame(embed);
    await nicknameOf(embed).fill(`Player ${index}`);
    if (index === 0) await choose(embed, 'Yes');
    await expect.poll(async () => (await storedRows(tab.page)).length).toBe(index + 1);
  }
  for (const embed of embeds)
    await expect(namesIn(embed)).toHaveText(['Player 0', 'Player 1', 'Player 2']);
  expect(await storedRows(page)).toHaveLength(3);
  await tab.page.close();
  expect(tab.problems).toEqual([]);
});

const both = (text) => (page) => store(page, { [SCORES]: text, [SETTINGS]: text });
const refusing = (methods) => (page) =>
  page.evaluate((methods) => {
    for (const method of methods)
      Storage.prototype[method] = () => {
        throw new DOMException('Refused');
      };
  }, methods);

for (const [fault, cause] of Object.entries({
  blocked: refusing(['getItem', 'setItem', 'removeItem']),
  full: refusing(['setItem']),
  'not JSON': both('{bad'),
  'of the wrong type': both('[{"rows":7}]'),
})) {
  test(`with storage ${fault}, scores last for the visit and nothing is overwritten`, async ({
    site,
    page,
  }) => {
    await site.open();
    await cause(page);
    const before = await stored(page);
    const embed = await site.mount(ON_TITLE);
    await finishGame(embed);
    await choose(embed, 'Yes');
    await expect(embed.root).toContainText(TROUBLE);
    await embed.button('Mute').click();
    await expect(embed.button('Unmute')).toBeVisible();
    await finishGame(embed);
    await expect(namesIn(embed)).toHaveCount(2);
    expect(await stored(page)).toEqual(before);
  });
}

test('a setting that fits does not hide that the scores did not', async ({ site, page }) => {
  const embed = await site.mount(ON_TITLE);
  await page.evaluate((full) => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (key === full) throw new DOMException('Full');
      setItem.call(this, key, value);
    };
  }, SCORES);
  await finishGame(embed);
  await choose(embed, 'Yes');
  await embed.button('Mute').click();
  await expect(embed.button('Unmute')).toBeVisible();
  await expect(embed.root).toContainText(TROUBLE);
});

test('bad rows, bad fields and a newer format are kept beside the good', async ({ site, page }) => {
  const [good] = rowsOf('arkapong/normal');
  const bad = [null, { ...good, id: 'bad', score: 'lots' }];
  const settings = { theme: 'light', musicVolume: 'loud', later: 1 };
  await site.open();
  await store(page, {
    [SCORES]: { nickname: 'Bo', rows: [bad[0], good, bad[1]] },
    [SETTINGS]: settings,
    'arkapong:v2:scores': 'newer',
  });
  const embed = await site.mount(ON_TITLE);
  await expect(embed.root).toHaveAttribute('data-akp-theme', 'light');
  await finishGame(embed);
  await embed.button('Mute').click();
  await expect(namesIn(embed)).toHaveText([good.name, 'Bo']);
  expect(await storedRows(page)).toEqual([good, expect.objectContaining({ name: 'Bo' }), ...bad]);
  const after = await stored(page);
  expect(JSON.parse(after[SETTINGS])).toEqual({ ...settings, muted: true });
  expect(after['arkapong:v2:scores']).toBe('newer');
});

test('a name stays text, cut to 12 characters as a person counts them', async ({ site }) => {
  const embed = await site.mount(ON_TITLE);
  await finishGame(embed);
  for (const [name, shown] of [
    ['<img src=x onerror=alert(1)>', '<img src=x o'],
    ['👨‍👩‍👧‍👦🇳🇿'.repeat(7), '👨‍👩‍👧‍👦🇳🇿'.repeat(6)],
    ['W'.repeat(10_000), 'W'.repeat(12)],
    ['   ', 'Anonymous'],
  ]) {
    await nicknameOf(embed).fill(name);
    await expect(namesIn(embed)).toHaveText([shown]);
    await expect(embed.root.locator('img')).toHaveCount(0);
  }
});

test('a nickname reaches neither a host’s form nor its shortcuts', async ({ site, page }) => {
  await site.open({ html: '<form><div id="slot"></div><button>Send</button></form>' });
  await page.evaluate(() => {
    window.hostHeard = [];
    addEventListener(
      'submit',
      (event) => (event.preventDefault(), window.hostHeard.push('submit')),
    );
    addEventListener('keydown', ({ key }) => key === '/' && window.hostHeard.push(key));
  });
  const embed = await site.mount(ON_TITLE);
  await finishGame(embed);
  await nicknameOf(embed).pressSequentially('A/B');
  await page.keyboard.press('Enter');
  await embed.expectStatus('over');
  await expect(namesIn(embed)).toHaveText(['A/B']);
  expect(await page.evaluate(() => [window.hostHeard, document.forms[0].checkValidity()])).toEqual([
    [],
    true,
  ]);
});

test('a table holds ten, and notes the options of each', async ({ site, page }) => {
  await site.open();
  await store(page, { [SCORES]: FORMAT_1[SCORES] });
  const embed = await site.mount({ ...ON_TITLE, defaultOptions: { curvedPaddles: true } });
  await finishGame(embed);
  await expect(embed.root.locator('[aria-current=true]').getByRole('img')).toHaveCount(1);
  await finishGame(embed);
  await expect(namesIn(embed)).toHaveCount(10);
  const rows = (await storedRows(page)).filter(({ table }) => table === 'arkapong/normal');
  expect(rows).toHaveLength(10);
  expect(rows).toContainEqual(expect.objectContaining({ name: 'Ada', notes: ['curvedPaddles'] }));
});

test('a custom arena has a table of its own', async ({ site }) => {
  const custom = await site.mount({ ...ON_TITLE, columns: 60 });
  const score = await finishGame(custom);
  await custom.call('quit');
  await expect(bestOf(custom)).toHaveText(String(score));
  await custom.update({ columns: 48 });
  await expect(bestOf(custom)).toHaveText('0');
});

test('Settings withdraws the yes, and erases all that is ours', async ({ site, page }) => {
  await site.open();
  await store(page, { ...FORMAT_1, 'arkapong:v2:scores': 'newer', 'arkapong:host': 'theirs' });
  const embed = await site.mount(ON_TITLE);
  await choose(embed, 'Settings');
  await embed.root.getByRole('switch', { name: 'Keep scores', checked: true }).dblclick();
  expect(Object.keys(await stored(page))).toContain(SCORES);
  await expect(embed.root.getByText(/^\d+ high scores/)).toBeVisible();
  await choose(embed, 'Yes, remove them');
  expect(Object.keys(await stored(page))).not.toContain(SCORES);
  await expect(bestOf(embed)).toHaveText('77');

  await choose(embed, 'Erase scores and settings');
  await page.keyboard.press('Escape');
  await expect(embed.button('Cancel')).toHaveCount(0);
  await embed.button('Erase scores and settings').dblclick();
  expect(Object.keys(await stored(page))).toContain(SETTINGS);
  await choose(embed, 'Yes, erase');
  expect(await stored(page)).toEqual({ 'arkapong:host': 'theirs' });
  await expect(bestOf(embed)).toHaveText('0');
  await expect(embed.root).toHaveAttribute('data-akp-theme', 'dark');
});

test('format 1 opens whole', { tag: '@main' }, async ({ site, page }) => {
  await site.open();
  await store(page, FORMAT_1);
  const embed = await site.mount(ON_TITLE);
  await choose(embed, 'High scores');
  for (const difficulty of ['Easy', 'Normal', 'Hard']) {
    const rows = rowsOf(`arkapong/${difficulty.toLowerCase()}`);
    await choose(embed, difficulty);
    await expect(namesIn(embed)).toHaveText(rows.map(({ name }) => name || 'Anonymous'));
    await expect(pointsIn(embed)).toHaveText(rows.map(({ score }) => String(score)));
    await expect(embed.root.getByRole('list').getByRole('img')).toHaveCount(
      rows.flatMap(({ notes }) => notes).length,
    );
  }

  await choose(embed, 'Back', 'Settings');
  await expect(embed.root.getByRole('button', { pressed: true })).toHaveText(['Hard', 'Light']);
  await expect(embed.root.getByRole('switch', { checked: true })).toHaveCount(2);
  const values = embed.root.locator('input').evaluateAll((all) => all.map(({ value }) => value));
  expect(await values).toEqual(['#7d35d6', '#ab4600', '0.3', '0.5']);
  for (const name of ['Unmute', 'Down K', 'Pause O Esc'])
    await expect(embed.button(name)).toBeVisible();
  await choose(embed, 'Back');
  await embed.update({ columns: 60, rows: 30 });
  await expect(bestOf(embed)).toHaveText('31');
  await finishGame(embed, 'k');
  await expect(nicknameOf(embed)).toHaveValue('Ada');
  await embed.unmount();

  site.useGame('maze-chase');
  const maze = await site.play();
  await expect(bestOf(maze)).toHaveText('9100');
  expect(await maze.answers('l')).toBe(true);
});
