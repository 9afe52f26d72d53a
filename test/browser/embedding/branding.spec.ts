/** What a site does to make a game its own, as a component and as an element. */
import { eachGame, expect, test } from './fixture.ts';

const ALL_HIDDEN = 'help scores settings about options fullscreen restart quit replay'.split(' ');
const MAGENTA = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1H0z" fill="#f0f"/></svg>',
)}`;

/** A snapshot's type and size, its number of colours, and how many of its pixels are about magenta. */
const snapshotOf = (embed) =>
  embed.evaluate(async (embed) => {
    const blob = await embed.handle().snapshot();
    const image = await createImageBitmap(blob);
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(image, 0, 0);
    const pixels = [...new Uint32Array(context.getImageData(0, 0, width, height).data.buffer)];
    const isMagenta = (pixel) =>
      (pixel & 0xff) > 150 && ((pixel >> 8) & 0xff) < 90 && ((pixel >> 16) & 0xff) > 150;
    return {
      type: blob.type,
      aspect: width / height,
      colours: new Set(pixels).size,
      isOpaque: pixels.every((pixel) => pixel >>> 24 === 255),
      magenta: pixels.filter(isMagenta).length,
    };
  });

const buttonsOf = (embed) =>
  embed.root
    .getByRole('button')
    .evaluateAll((buttons) =>
      buttons.map((button) => button.ariaLabel ?? button.firstChild.textContent).sort(),
    );

eachGame((game) => {
  test('with all hidden, pause, mute and a way to erase stay', async ({ site, page }) => {
    const embed = await site.play({ hide: ALL_HIDDEN });
    expect(await buttonsOf(embed)).toEqual(['Mute', 'Pause']);
    await page.keyboard.press('p');
    for (const key of ['r', 'q']) await page.keyboard.press(key);
    await embed.expectStatus('paused');
    expect(await buttonsOf(embed)).toEqual(['Mute', 'Resume', 'Resume', 'Your data']);
    await page.keyboard.press('m');
    expect(await embed.heard('onSettingsChange')).toMatchObject([
      { game: game.id, settings: { muted: true } },
    ]);
    for (const name of ['Your data', 'Erase scores and settings', 'Yes, erase'])
      await embed.button(name).click();
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  });

  test('a snapshot shows the arena, with each of the site’s sprites', async ({ site }) => {
    await site.paintWebgl();
    const embed = await site.play(game.busyProps);
    await site.run(5, 4);
    const { width, height } = await embed.field.boundingBox();
    const plain = await snapshotOf(embed);
    expect(plain).toMatchObject({ type: 'image/png', isOpaque: true, magenta: 0 });
    expect(plain.aspect).toBeCloseTo(width / height, 1);
    expect(plain.colours).toBeGreaterThan(100);
    for (const name of game.sprites) {
      await embed.update({ sprites: { [name]: MAGENTA } });
      await expect.poll(async () => (await snapshotOf(embed)).magenta, name).toBeGreaterThan(20);
      await embed.update({ sprites: {} });
      await expect.poll(async () => (await snapshotOf(embed)).magenta).toBe(0);
    }
  });

  test('a snapshot can be had off screen and in the terminal theme', async ({ site, page }) => {
    await site.paintWebgl();
    await site.open({ html: '<div id="slot" style="width: 500px; margin-top: 300vh"></div>' });
    const embed = await site.mount({ theme: 'terminal' });
    expect((await snapshotOf(embed)).colours).toBeGreaterThan(20);
    await page.addStyleTag({ content: '#slot { display: none }' });
    await expect(snapshotOf(embed)).rejects.toThrow('it is not displayed');
  });

  test('events reach the page in order, and before the game’s end', async ({ site }) => {
    const embed = await site.play();
    await embed.playOut();
    const events = await embed.heard('onEvent');
    const ticks = events.map(({ tick }) => tick);
    expect(ticks).toEqual(ticks.toSorted((a, b) => a - b));
    expect(events.filter(({ event }) => event.type === 'gameOver')).toEqual([
      { game: game.id, tick: (await embed.state()).tick, event: { type: 'gameOver' } },
    ]);
    expect(await embed.evaluate((embed) => embed.heard.at(-1)[0])).toBe('onGameOver');
  });
});

test('a sprite that fails to load leaves ours, and the site is told', async ({ site }) => {
  const embed = await site.play({ sprites: { ball: 'data:image/png,broken' } });
  await expect
    .poll(() => embed.heard('onError'))
    .toMatchObject([{ error: expect.stringContaining('sprites.ball did not load') }]);
  await expect(embed.root).not.toContainText('sprites');
  expect(await embed.answers()).toBe(true);
});

for (const name of ['ball', 'paddle', 'left-paddle']) {
  test(`--arkapong-${name} colours the arena, and no button`, async ({ site, page }) => {
    const embed = await site.play();
    await site.run(5, 4);
    await page.addStyleTag({ content: `#slot { --arkapong-${name}: #f0f }` });
    await expect.poll(async () => (await snapshotOf(embed)).magenta).toBeGreaterThan(20);
    await page.keyboard.press('p');
    await expect(embed.root.locator('[data-primary=true]')).toHaveCSS(
      'background-color',
      'rgb(61, 242, 220)',
    );
  });
}

test('slots keep the site’s styles, keys and links, and the focus comes back', async ({
  site,
  page,
}) => {
  await site.open({
    css: '.logo { padding: 7px; color: rgb(1, 2, 3) } .logo::after { content: "™" }',
  });
  const embed = await site.mount({
    autoStart: false,
    slots: {
      title: '<span class="logo" style="font-size: 31px">Lemonade</span>',
      gameOver:
        '<input aria-label="Email"> <a href="#prizes">Prizes</a> <button onclick="window.embeds[0].handle().restart()">Again</button>',
    },
  });
  const logo = page.getByText('Lemonade');
  await expect(logo).toBeVisible();
  for (const [name, value] of Object.entries({
    padding: '7px',
    color: 'rgb(1, 2, 3)',
    'font-size': '31px',
  }))
    await expect(logo).toHaveCSS(name, value);
  expect(await logo.evaluate((logo) => getComputedStyle(logo, '::after').content)).toBe('"™"');
  await expect(page.getByRole('heading', { name: 'Arkapong' })).toBeHidden();
  await expect(page.getByLabel('Email')).toBeHidden();

  await embed.button('New game').click();
  await expect(logo).toBeHidden();
  await embed.playOut();
  await page.evaluate(() =>
    addEventListener('keydown', () => (window.keyCount = (window.keyCount ?? 0) + 1)),
  );
  await page.getByLabel('Email').click();
  await page.keyboard.type('rq m');
  await expect(page.getByLabel('Email')).toHaveValue('rq m');
  expect(await page.evaluate(() => window.keyCount)).toBe(4);
  await page.getByRole('link', { name: 'Prizes' }).click();
  await expect(page).toHaveURL(/#prizes$/);
  await page.getByRole('button', { name: 'Again' }).click();
  await embed.expectStatus('playing');
  await site.untilMovable(embed);
  expect(await embed.answers()).toBe(true);
});

test('the arcade tells of the player’s choice, and hands on the site’s props', async ({ site }) => {
  site.useGame('arcade');
  const embed = await site.mount({ hide: ['help'], locked: ['players'] });
  await expect(snapshotOf(embed)).rejects.toThrow('no game is on show');
  await embed.button('Roll a Ball').click();
  await expect(embed.button('High scores')).toBeVisible();
  await expect(embed.button('Help').or(embed.button('2'))).toHaveCount(0);
  await embed.button('All games').click();
  expect(await embed.heard('onGameChange')).toEqual([{ game: 'roll-a-ball' }, { game: null }]);
});
