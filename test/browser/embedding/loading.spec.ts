/** The element's `loading`: the poster, and what wakes it. */
import { fileURLToPath } from 'node:url';
import { axeIn } from '../axe.ts';
import { holdBack } from '../shift.ts';
import { eachGame, expect, test } from './fixture.ts';

const CHUNKS = /\/dist\/widget\/(?!arkapong\.js)/;
const FAR = '<div style="height: 400vh"></div>';

const poster = (page) => page.locator('[part=poster]');
const root = (page) => page.locator('[data-game]');

/** Opens a page with the element, which it calls `game`. Returns the list of the chunks that it asks for. */
async function open(site, attributes, before = '') {
  const fetched = [];
  site.page.on('request', (request) => CHUNKS.test(request.url()) && fetched.push(request.url()));
  await site.page.mouse.move(0, 0);
  await site.open({
    html: `<input id="before" aria-label="Before">${before}<arkapong-game id="game" ${attributes}></arkapong-game>`,
  });
  await site.page.evaluate(() => window.loadWidget());
  await site.settle();
  return fetched;
}

eachGame(({ id, title }) => {
  test('a press of the poster starts the game, with the focus and with sound', async ({
    site,
    page,
  }) => {
    await page.addInitScript({ path: fileURLToPath(new URL('host/devices.js', import.meta.url)) });
    const fetched = await open(site, `game="${id}" loading="click" auto-start="false"`);
    expect(fetched).toEqual([]);
    await page.getByRole('button', { name: `${title} Play` }).click();
    await expect(root(page)).toHaveAttribute('data-status', 'playing');
    await expect(root(page)).toBeFocused();
    await expect.poll(() => page.evaluate(() => window.audio.states())).toEqual(['running']);
  });

  test('all that the first frame needs is asked for in one round', async ({ site, page }) => {
    const release = await holdBack(page, CHUNKS);
    const fetched = await open(site, `game="${id}" locale="de"`);
    await site.settle();
    const firstRound = [...fetched];
    release();
    await expect(page.locator('.akp-canvas canvas[width]')).toBeAttached();
    await page.waitForLoadState('networkidle');
    expect(fetched).toEqual(firstRound);
  });
});

test('the arcade’s picker comes in one round too, and a press opens it', async ({ site, page }) => {
  const release = await holdBack(page, CHUNKS);
  const fetched = await open(site, 'game="arcade" loading="click"');
  await page.evaluate(() => window.game.shadowRoot.querySelector('button').click());
  await site.settle();
  const firstRound = [...fetched];
  release();
  await expect(root(page)).toBeFocused();
  await expect(page.getByRole('button', { name: 'Maze Chase' })).toBeVisible();
  expect(fetched).toEqual(firstRound);
});

test(
  'lazy fetches nothing until the game is near, and takes no focus',
  { tag: '@main' },
  async ({ site, page }) => {
    const fetched = await open(site, 'loading="lazy"', FAR);
    await page.locator('#before').focus();
    expect(fetched).toEqual([]);
    await page.evaluate(() => scrollTo(0, window.game.offsetTop - innerHeight - 300));
    await expect(root(page)).toHaveAttribute('data-status', 'ready');
    await expect(page.locator('#before')).toBeFocused();
  },
);

for (const [name, notice] of Object.entries({
  hover: (page) => poster(page).hover(),
  focus: (page) => poster(page).focus(),
})) {
  test(`a ${name} starts the fetch, and leaves the poster`, async ({ site, page }) => {
    const fetched = await open(site, 'loading="click"');
    await notice(page);
    await expect.poll(() => fetched.length).toBeGreaterThan(0);
    await page.waitForLoadState('networkidle');
    await site.settle();
    await expect(root(page)).toHaveCount(0);
    await poster(page).press('Enter');
    await expect(root(page)).toHaveAttribute('data-status', 'playing');
  });
}

test('Tab reaches the poster, which follows its settings and passes axe', async ({
  site,
  page,
}) => {
  await open(site, 'loading="click" locale="ja"');
  await page.locator('#before').press('Tab');
  await expect(poster(page)).toBeFocused();
  await expect(poster(page)).toHaveAccessibleName('Arkapong プレイ');
  await page.evaluate(() => (window.game.messages = { playGame: 'Go', 'arkapong.title': 'Cup' }));
  await expect(poster(page)).toHaveAccessibleName('Cup Go');
  await expect(poster(page)).toBeFocused();
  await page.evaluate(() => (window.game.theme = 'light'));
  await expect(page.locator('[part=game]')).toHaveCSS('background-color', 'rgb(247, 248, 253)');
  expect((await axeIn(page).include('#game').analyze()).violations).toEqual([]);
});

for (const [name, wake] of Object.entries({
  'a command': () => window.game.pause(),
  snapshot: () => window.game.snapshot().then(() => {}),
  'loading="eager"': () => void (window.game.loading = 'eager'),
})) {
  test(`${name} wakes it, and starts nothing`, async ({ site, page }) => {
    await open(site, 'loading="click"', FAR);
    await page.evaluate(wake);
    await expect(root(page)).toHaveAttribute('data-status', 'ready');
  });
}

test('a failed fetch shows only after a press, and Try again then starts the game', async ({
  site,
  page,
}) => {
  await page.route(CHUNKS, (route) => route.abort());
  const fetched = await open(site, 'loading="click"');
  await poster(page).hover();
  await expect.poll(() => fetched.length).toBeGreaterThan(0);
  await site.settle();
  await poster(page).click();
  await expect(page.getByRole('alert')).toContainText('The game did not load');
  await page.unroute(CHUNKS);
  await expect(page.getByRole('button', { name: 'Try again' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(root(page)).toHaveAttribute('data-status', 'playing');
  site.problems = site.problems.filter((text) => !text.includes('ERR_FAILED'));
});

test('a visitor who has moved on while it loads keeps their focus', async ({ site, page }) => {
  const release = await holdBack(page, CHUNKS);
  await open(site, 'loading="click"');
  await poster(page).click();
  await page.locator('#before').focus();
  release();
  await expect(root(page)).toHaveAttribute('data-status', 'ready');
  await site.settle();
  await expect(page.locator('#before')).toBeFocused();
});

test('a press offers a returning player their saved game', async ({ site, page }) => {
  const embed = await site.play();
  expect(await embed.answers()).toBe(true);
  await site.run(120);
  await embed.call('pause');
  await embed.button('Save and quit').click();
  await embed.button('Yes').click();
  await expect(embed.root.getByText('Game saved')).toBeVisible();
  await open(site, 'loading="click" seed="7"');
  await poster(page).click();
  await expect(page.getByRole('button', { name: /^Continue/ })).toBeVisible();
});

test('a bad value is named', async ({ site, page }) => {
  await open(site, 'loading="later"');
  await expect(page.getByRole('alert')).toContainText('loading must be one of eager, lazy, click');
});
