import { expect, test } from '@playwright/test';
import { axeIn } from '../axe.ts';
import { linkToLevel } from '../../../src/features/editor/link.ts';
import { drag } from '../embedding/finger.ts';
import { overflowingText } from '../embedding/overflow.ts';
import { DEMO } from './support.ts';

const EDITOR = `${DEMO}?editor`;

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const textOf = (page) => page.getByRole('textbox', { name: 'As text' });
const rowsOf = async (page) => (await textOf(page).inputValue()).split('\n');
const gridOf = (page) => page.getByRole('application', { name: 'The grid' });

async function placeOf(page, [x, y], [columns, rows] = [13, 11]) {
  await gridOf(page).scrollIntoViewIfNeeded();
  const box = await gridOf(page).boundingBox();
  return {
    x: box.x + ((x + 0.5) * box.width) / columns,
    y: box.y + ((y + 0.5) * box.height) / rows,
    cell: box.width / columns,
  };
}

async function clickCell(page, cell, size) {
  const { x, y } = await placeOf(page, cell, size);
  await page.mouse.click(x, y);
}

test('in a box of set height it scrolls, and nothing overlaps', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(EDITOR);
  const shape = async () => ({ ...(await gridOf(page).boundingBox()), x: 0, y: 0 });
  const before = await shape();
  const root = page.locator('.akp-root');
  await root.evaluate(({ style }) => (style.height = '400px'));
  expect(await shape()).toEqual(before);
  expect(await root.evaluate(overflowingText)).toEqual([]);
});

test.describe('on a phone', () => {
  test.use({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
    permissions: ['clipboard-read', 'clipboard-write'],
  });

  test('a maze is drawn, mended at its cell, played and sent as a link', async ({
    page,
    browser,
  }) => {
    await page.goto(EDITOR);
    const from = await placeOf(page, [5, 9]);
    await drag(page, from, [-3 * from.cell, 0]);
    expect((await rowsOf(page))[9]).toBe('#o####P....o#');
    await clickCell(page, [7, 9]);
    await expect(page.getByText('Line 10, column 7: the player is walled in')).toBeInViewport();
    await expect(page.locator('.akp-mark')).toHaveAttribute('d', 'M6 9h1v1h-1z');
    await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeDisabled();
    await press(page, 'Undo');
    const drawn = await textOf(page).inputValue();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    await press(page, 'Play');
    await expect(page.locator('[data-game=maze-chase]')).toHaveAttribute('data-status', 'playing');
    await press(page, 'Back to the editor');
    await expect(textOf(page)).toHaveValue(drawn);
    await press(page, 'Copy the link');
    await expect(page.getByText('Copied')).toBeVisible();

    const friend = await browser.newPage();
    await friend.goto(await page.evaluate(() => navigator.clipboard.readText()));
    await expect(textOf(friend)).toHaveValue(drawn);
    await friend.close();
  });
});

test('the keyboard paints, with mirror, fill, resize, undo and redo, and a reload loses nothing', async ({
  page,
}) => {
  await page.goto(EDITOR);
  await press(page, 'Mirror');
  await gridOf(page).focus();
  for (const key of ['ArrowRight', 'Space', 'ArrowDown', 'ArrowDown', 'g'])
    await page.keyboard.press(key);
  expect((await rowsOf(page)).slice(1, 4)).toEqual([
    '#o#...#...#o#',
    '#.###.#.###.#',
    '#.G.......G.#',
  ]);
  await page.keyboard.press('Control+z');
  expect((await rowsOf(page))[3]).toBe('#...........#');
  await page.keyboard.press('Control+y');

  for (const name of ['Fill', 'Bare floor']) await press(page, name);
  await clickCell(page, [6, 5]);
  for (const name of ['Wider', 'Taller']) await press(page, name);
  const rows = await rowsOf(page);
  expect([rows[5], rows.length]).toEqual(['_.#.#___#.#.._', 12]);
  expect((await axeIn(page).include('[data-game]').analyze()).violations).toEqual([]);
  await page.reload();
  await expect(textOf(page)).toHaveValue(rows.join('\n'));
});

test('bricks: a file opens, painting keeps its settings, and the level on show is played', async ({
  page,
}) => {
  await page.goto(EDITOR);
  await press(page, 'Bricks');
  const buffer = Buffer.from('\ufeffPAR: 30\r\nOO\r\n---\r\nworld: 3\r\n..@');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer });
  await expect(
    page.getByText('Level 2 of 2. Line 5, column 3: a portal needs exactly one twin'),
  ).toBeVisible();
  await press(page, 'Next level');
  await clickCell(page, [0, 0], [15, 13]);
  await press(page, 'Portal');
  await clickCell(page, [14, 12], [15, 13]);
  expect((await rowsOf(page)).slice(0, 5)).toEqual([
    'PAR: 30',
    'OO',
    '---',
    'world: 3',
    'o..............',
  ]);
  await press(page, 'Play');
  await expect(page.locator('[data-stat="campaign.level"] .akp-value')).toHaveText('2');
  await expect(page.locator('[data-game=arkapong]')).toHaveAttribute('data-status', 'playing');
  await press(page, 'Back to the editor');
  await expect(page.getByRole('button', { name: 'Portal', exact: true })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  await page.reload();
  await expect(textOf(page)).toHaveValue(/^PAR: 30/);
});

test('Undo brings back typed text that was deleted', async ({ page }) => {
  await page.goto(EDITOR);
  await textOf(page).fill('');
  await textOf(page).pressSequentially('#P.G#');
  for (const key of ['Control+a', 'Delete']) await page.keyboard.press(key);
  await press(page, 'Undo');
  await expect(textOf(page)).toHaveValue('#P.G#');
});

test('text and links past the limits are refused, and never replace the draft', async ({
  page,
}) => {
  await page.goto(EDITOR);
  await press(page, 'Wider');
  const draft = await textOf(page).inputValue();
  await textOf(page).fill('#\n'.repeat(102));
  await expect(
    page.getByText('That was not opened: a maze can have 101 rows at most.'),
  ).toBeVisible();
  for (const [link, message] of [
    [linkToLevel(EDITOR, 'maze-chase', '#'.repeat(300_000)), '300000 characters is too long'],
    [linkToLevel(EDITOR, 'maze-chase', '#'.repeat(30_000_000)), 'This link is damaged or too long'],
    [`${EDITOR}#level=1_maze-chase_???`, 'This link is damaged or too long'],
  ]) {
    await page.goto(link);
    await expect(page.getByText(message)).toBeVisible();
    await expect(textOf(page)).toHaveValue(draft);
  }
});

test('a linked level leaves the draft until it is edited, and the edit then outlasts a reload', async ({
  page,
}) => {
  await page.goto(EDITOR);
  await press(page, 'Wider');
  const stored = await page.evaluate(() => ({ ...localStorage }));
  await page.goto(linkToLevel(EDITOR, 'maze-chase', '#####\n#P.G#\n#####'));
  await expect(textOf(page)).toHaveValue('#####\n#P.G#\n#####');
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(stored);
  await press(page, 'Wider');
  await page.reload();
  await expect(textOf(page)).toHaveValue('######\n#P.GG#\n######');
});

for (const [game, id] of [
  ['Maze', 'maze-chase'],
  ['Bricks', 'arkapong'],
]) {
  test(`on a sideways phone, Play fills the screen and Quit leads back (${id})`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 844, height: 390 });
    await page.goto(EDITOR);
    await page.getByRole('button', { name: game }).first().click();
    await press(page, 'Play');
    const root = page.locator(`[data-game=${id}]`);
    await expect(root).toHaveAttribute('data-status', 'playing');
    await expect(root).toBeInViewport({ ratio: 0.99 });
    expect((await root.boundingBox()).height).toBeGreaterThan(370);
    await page.keyboard.press('p');
    await page.keyboard.press('q');
    await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeInViewport();
  });
}

test('a file that is dropped on the demo plays at once, and one with no grid changes nothing', async ({
  page,
}) => {
  await page.goto(DEMO);
  async function drop(text) {
    const dataTransfer = await page.evaluateHandle((text) => {
      const files = new DataTransfer();
      files.items.add(new File([text], 'level.txt'));
      return files;
    }, text);
    await page.locator('main').dispatchEvent('drop', { dataTransfer });
  }
  await expect(page.locator('[data-game=arkapong]')).toBeVisible();
  await drop('See you on Monday.');
  await expect(page.getByText('That was not opened: there is no grid')).toBeVisible();
  await drop('XXXXXXXXX\nX       X\nX X X X X\nX       X\nX X X X X\nX       X\nXXXXXXXXX');
  await expect(page.locator('[data-game=maze-chase]')).toHaveAttribute('data-status', 'playing');
});
