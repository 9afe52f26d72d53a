/** The confirmation and the question of consent, by keys, pointer and gamepad. */
import AxeBuilder from '@axe-core/playwright';
import { eachGame, expect, test } from './fixture.ts';
import { BOX_PAGE, setBox } from './geometry.ts';
import { choose, fakeDevices, finishGame, screenOf, stored } from './player.ts';

const toolbarButton = (embed, name) =>
  embed.root.getByRole('toolbar').getByRole('button', { name });

/** A game that has been steered, left saved and continued, and so is at stake. */
async function atStake(site, props) {
  const embed = await site.play(props);
  await embed.answers();
  await embed.call('pause');
  await choose(embed, 'Save and quit', 'Yes', 'Continue');
  await embed.expectStatus('playing');
  return embed;
}

eachGame(() => {
  test('Restart asks, and neither a double click nor Esc loses the game', async ({
    site,
    page,
  }) => {
    const embed = await atStake(site);
    const state = await embed.state();
    await toolbarButton(embed, 'Restart').dblclick();
    await expect(screenOf(embed, 'Restart?')).toContainText('This game: ');
    for (const key of ['r', 'q', 'Escape']) await page.keyboard.press(key);
    await expect(screenOf(embed, 'Paused')).toBeVisible();
    expect(await embed.state()).toEqual(state);

    await choose(embed, 'Quit');
    await expect(embed.button('Cancel')).toBeFocused();
    for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
    await embed.expectStatus('ready');
    await expect(embed.button('Continue')).toHaveCount(0);
    expect(await embed.hasFocus()).toBe(true);
  });
});

test('a gamepad cancels with B, and confirms with the cross and A', async ({ site, page }) => {
  await fakeDevices(page);
  const embed = await atStake(site);
  const press = async (name) => (
    await page.evaluate((name) => window.gamepad.press(name), name),
    site.settle()
  );
  await page.evaluate(() => window.gamepad.plug());
  for (const name of ['start', 'right', 'right', 'a']) await press(name);
  await expect(screenOf(embed, 'Quit without saving?')).toBeVisible();
  await press('b');
  await expect(
    screenOf(embed, 'Paused').getByRole('button', { name: 'Quit', exact: true }),
  ).toBeFocused();
  for (const name of ['a', 'up', 'right', 'right', 'a']) await press(name);
  await embed.expectStatus('ready');
});

test('the confirmation fits the smallest box, and passes axe', async ({ site, page }) => {
  await site.open(BOX_PAGE);
  const embed = await atStake(site, { style: { height: '100%' } });
  await setBox(site, [280, 180]);
  await embed.call('pause');
  await choose(embed, 'Quit');
  for (const name of ['Cancel', 'Yes, quit'])
    await expect(embed.button(name)).toBeInViewport({ ratio: 1 });
  expect((await new AxeBuilder({ page }).include('#slot').analyze()).violations).toEqual([]);
});

test('the first star waits for an answer that play cannot give, and a No is said on the title', async ({
  site,
  page,
}) => {
  const levels = '..............o\n---\n333';
  const embed = await site.mount({ mode: 'campaign', levels, autoFocus: true });
  await embed.expectStatus('playing');
  const question = screenOf(embed, 'Keep your progress and scores on this device?');
  const { x, y, width, height } = await embed.field.boundingBox();
  for (let turn = 0; turn < 400 && !(await question.count()); turn++) {
    const { balls, rows } = await embed.state();
    await page.mouse.move(x + width / 2, y + (height * (balls[0]?.y ?? 1)) / rows);
    await site.run(2, 10);
  }
  for (const key of ['ArrowDown', 'Space', 'Enter']) await page.keyboard.press(key);
  await expect(question).toBeVisible();
  await site.skipSecond();
  await choose(embed, 'No');
  await embed.expectStatus('playing');
  await embed.call('quit');
  await expect(embed.root.getByText('Nothing is kept after this visit.')).toBeVisible();
  expect(await stored(page)).toEqual({});

  await choose(embed, 'Keep it');
  await site.open();
  const next = await site.mount({ mode: 'campaign', levels, autoFocus: true });
  await expect(next.button('Play level 2')).toBeFocused();
});

test('nothing on a result moves when its question is answered', async ({ site }) => {
  const embed = await site.mount({ defaultOptions: { pointsBlocks: true } });
  await finishGame(embed);
  const before = await embed.button('Share').boundingBox();
  await embed.button('Yes').dblclick();
  await expect(embed.root.getByText('Kept on this device')).toBeVisible();
  expect(await embed.button('Share').boundingBox()).toEqual(before);
});

test('Enter resumes a paused game that was given the focus', async ({ site, page }) => {
  const embed = await site.play();
  await embed.call('pause');
  await embed.call('focus');
  await page.keyboard.press('Enter');
  await embed.expectStatus('playing');
});

test('closing a replay from the high scores leads back to them', async ({ site, page }) => {
  const embed = await site.mount({ defaultOptions: { pointsBlocks: true } });
  await finishGame(embed);
  await choose(embed, 'Quit', 'High scores', 'Watch the replay of place 1');
  await expect(embed.root.getByRole('slider')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(screenOf(embed, 'High scores').getByRole('listitem')).toHaveCount(1);
  await expect(embed.button('Back')).toBeFocused();
});

test('a key that is taken from another action is said to be', async ({ site, page }) => {
  const embed = await site.mount({ autoStart: false });
  await choose(embed, 'Settings');
  await embed.root.getByRole('button', { name: /^Up/ }).click();
  await page.keyboard.press('p');
  await expect(embed.root.getByText('P was the key for “Pause”, which now has: Esc')).toBeVisible();
  await choose(embed, 'Reset settings');
  await expect(screenOf(embed, 'Reset all settings?')).toContainText('The keys that you chose');
});

test('code that is gone after a deploy offers a reload', async ({ site, page }) => {
  const embed = await site.mount({ autoStart: false });
  await page.route('**/*.js', (route) => route.fulfill({ status: 404 }));
  await choose(embed, 'Help');
  await expect(embed.button('Reload the page')).toBeVisible();
  await page.unrouteAll();
  site.problems.length = 0;
  await Promise.all([page.waitForEvent('load'), embed.button('Reload the page').click()]);
});
