/** A class's gallery from end to end, and the editor as a tag. */
import { expect } from '@playwright/test';
import { button, expectSound, PHONE, playOut, press, runFrames, test } from './support.ts';

const scriptOf = (server) =>
  `<script type="module" src="${server.url}/widget/arkapong.js"></script>`;
const gridOf = (page) => page.getByRole('application', { name: 'The grid' });
const textOf = (page) => page.getByRole('textbox', { name: 'As text' });

async function placeOf(page, [x, y], [columns, rows]) {
  await gridOf(page).scrollIntoViewIfNeeded();
  const box = await gridOf(page).boundingBox();
  return [box.x + ((x + 0.5) * box.width) / columns, box.y + ((y + 0.5) * box.height) / rows];
}

test('a pupil draws, clears and publishes on a phone, the teacher passes it, and another pupil plays it', async ({
  openConsole,
  openSite,
}) => {
  const staff = await openConsole();
  await staff.getByRole('link', { name: 'Galleries' }).click();
  await staff.getByRole('link', { name: 'New gallery' }).click();
  await staff.getByLabel('Title').fill('Class 7b');
  await press(staff, 'Make the gallery');
  const snippet = await staff.locator('pre').textContent();
  const [withCode, code] = / code="(\w{8})"/.exec(snippet);

  const author = await openSite(snippet, PHONE);
  await expect(author.getByText('No levels here yet.')).toBeVisible();
  await press(author, 'Make a level');
  await textOf(author).fill('#########\n#__P____#\n#######_#\n#G______#\n#########');
  await press(author, 'Cancel');
  await textOf(author).fill('#########\n#_.P____#\n#######_#\n#G______#\n#########');
  await press(author, 'Spark: a dot');
  await author.touchscreen.tap(...(await placeOf(author, [1, 1], [9, 5])));
  await expect(textOf(author)).toHaveValue(/#\.\.P/);
  await expectSound(author, 'gallery-editor');
  await press(author, 'Publish');
  await expectSound(author, 'gallery-prove');
  await press(author, 'Play');
  await expect(author.locator('[data-status=playing]')).toBeVisible();
  await author.keyboard.press('ArrowLeft');
  await expect(async () => {
    await runFrames(author);
    await expect(author.getByText('You cleared it!')).toBeVisible({ timeout: 200 });
  }).toPass({ intervals: [0] });
  await author.getByLabel('The level’s title').fill('<i>Two</i> sparks');
  await author.getByLabel('Your nickname').fill('Kim');
  await expectSound(author, 'gallery-publish');
  await press(author, 'Yes, publish');
  await expect(author.getByText('Only you see it')).toBeVisible();

  const other = await openSite(snippet.replace(withCode, ''), {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await other.getByLabel('This gallery’s code').fill(code.toUpperCase());
  await press(other, 'Go in');
  await expect(other.getByText('No levels here yet.')).toBeVisible();

  await staff.getByRole('link', { name: 'Review' }).click();
  await staff.reload();
  await press(staff, 'Watch');
  await expect(staff.getByRole('slider', { name: 'Position' })).toBeVisible();
  await expectSound(staff, 'console-levels');
  await press(staff, 'Pass');
  await expect(staff.getByText('No level is waiting.')).toBeVisible();

  await press(other, 'Most played');
  await press(other, /<i>Two<\/i> sparks/);
  await press(other, 'I like it', 'Play');
  await expect(other.getByText(/^Ranked/)).toBeVisible();
  await press(other, 'New game');
  await expect(other.locator('[data-status=playing]')).toBeVisible();
  await other.keyboard.press('ArrowLeft');
  await playOut(other);
  await press(other.getByRole('group', { name: /^Send your scores/ }), 'Yes');
  await expect(other.getByText('Your world rank: 1')).toBeVisible();
  await press(other, 'Back');
  await expect(other.getByText('1 game, 100% cleared')).toBeVisible();
  await expect(other.getByRole('group', { name: 'Best scores' }).getByRole('listitem')).toHaveCount(
    1,
  );
  await expectSound(other, 'gallery-level');
  await press(other, 'Copy the link');
  await expect(other.getByText('Copied')).toBeVisible();
  const link = await other.evaluate(() => navigator.clipboard.readText());
  await press(other, 'Gallery');
  await expect(other.getByText('1 like')).toBeVisible();
  await expectSound(other, 'gallery-list');
  await press(other, /sparks/, 'Change a copy');
  await expect(textOf(other)).toHaveValue(/#\.\.P/);

  await author.goto(author.url() + new URL(link).hash);
  await author.reload();
  await press(author, 'Take it down');
  await press(author.getByRole('dialog'), 'Take it down');
  await expect(author.getByText('No levels here yet.')).toBeVisible();
});

test('a foreign file is shown with its legend, and opens as a drawing of its own', async ({
  server,
  openSite,
}) => {
  const page = await openSite(
    `${scriptOf(server)}<arkapong-editor hide="snippets"></arkapong-editor>`,
  );
  const open = (text) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'invader.lvl', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await press(page, 'Wider');
  await expect(button(page, 'Copy for HTML')).toHaveCount(0);
  await expect(textOf(page)).toHaveValue(/^#{14}\n/);
  const maze = await textOf(page).inputValue();
  await open('Dear all,\nsee you on Monday.');
  await expect(page.getByText('That was not opened: there is no grid')).toBeVisible();
  await expect(textOf(page)).toHaveValue(maze);

  await open('0 0 0 0 0\n0 2 2 2 0\n0 1 3 1 0\n0 0 0 0 0');
  await page.getByRole('combobox', { name: '1', exact: true }).selectOption('Steel');
  await expectSound(page, 'editor-import');
  await press(page, 'Open it');
  await expect(textOf(page)).toHaveValue(/upright: yes\n\.{5}\n\.ooo\.\n\.#o#\./);
  await page.getByLabel('Title').fill('Small invader');
  await page.getByLabel('Trick').selectOption('Hidden until hit');
  await page.mouse.click(...(await placeOf(page, [0, 0], [13, 15])));
  await expect(textOf(page)).toHaveValue(/title: Small invader.*tricks:\nh$/s);
  await expectSound(page, 'editor-bricks');
  await press(page, 'My drawings', 'Copy');
  await expect(page.getByLabel('Name', { exact: true })).toHaveCount(2);
  await expect(page.getByLabel('Name', { exact: true }).first()).toHaveValue('Copy of invader');
  await expectSound(page, 'editor-drawings');
  await press(page, 'Back to the editor', 'Play');
  await expect(page.locator('[data-game=arkapong][data-akp-turned]')).toContainText(
    'Small invader',
  );
  await runFrames(page, 2);
  await expectSound(page, 'editor-upright');
});

test('the tag’s value is edited by a selection and through a pinch, and a problem leads to its cell', async ({
  server,
  openSite,
}) => {
  const page = await openSite(
    `${scriptOf(server)}<arkapong-editor game="maze-chase" value="#######\n#P...G#\n#.###.#\n#.....#\n#######"></arkapong-editor>
    <script>addEventListener('change', ({ detail }) => (window.heard = detail))</script>`,
    PHONE,
  );
  const value = () =>
    page.locator('arkapong-editor').evaluate((editor) => editor.value.split('\n'));
  const tap = async (cell) => page.touchscreen.tap(...(await placeOf(page, cell, [7, 5])));
  await press(page, 'Select');
  await gridOf(page).focus();
  for (const key of ['Space', 'ArrowRight', 'Space']) await page.keyboard.press(key);
  await press(page, 'Flip sideways', 'Move right');
  expect((await value())[1]).toBe('#_.P.G#');

  await press(page, 'Spark: a dot');
  await tap([3, 2]);
  await press(page, 'Bats’ house');
  const [x, y] = await placeOf(page, [1, 3], [7, 5]);
  const cdp = await page.context().newCDPSession(page);
  await gridOf(page).focus();
  for (const [type, ...offsets] of [['touchStart', -10, 10], ['touchMove', -20, 20], ['touchEnd']])
    await cdp.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: offsets.map((offset, id) => ({ id, x: x + offset, y })),
    });
  await expect(button(page, 'Zoom out')).toBeEnabled();
  expect(await value()).toEqual(['#######', '#_.P.G#', '#.#.#.#', '#.....#', '#######']);

  await page
    .locator('arkapong-editor')
    .evaluate((editor) => (editor.value = '#######\n#P.G#.#\n#######'));
  await press(page, /^Line 2, column 6/);
  await expect(gridOf(page)).toBeFocused();
  await page.keyboard.press('#');
  expect(await page.evaluate(() => window.heard)).toMatchObject({
    text: '#######\n#P.G###\n#######',
    problems: [],
  });
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});
