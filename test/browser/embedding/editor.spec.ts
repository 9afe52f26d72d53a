/** The level editor as a guest on a host's page. */
import { drag, middleOf } from './finger.ts';
import { expect, test } from './fixture.ts';
import { fakeDevices } from './player.ts';

test.skip(({ build }) => build === 'widget', 'The element has no editor.');

async function mountEditor({ page }, props = {}) {
  await page.evaluate((props) => window.mountEditor(window.slot, props), props);
  const text = page.getByRole('textbox', { name: 'As text' });
  await expect(text).toHaveValue(/#/);
  return {
    text,
    sample: await text.inputValue(),
    row: async (index) => (await text.inputValue()).split('\n')[index],
    grid: page.getByRole('application', { name: 'The grid' }),
    button: (name) => page.getByRole('button', { name, exact: true }),
    question: page.getByRole('dialog', { name: 'Start over from the sample?' }),
  };
}

test('in a modal, Start over asks only about work, and Esc closes the question first', async ({
  site,
  page,
}) => {
  await site.open({ html: '<main></main>' });
  await page.evaluate(() => import('/build/host/modal.js').then(() => {}));
  await page.locator('#slot').waitFor({ state: 'attached' });
  const { text, sample, button, question } = await mountEditor(site);
  await button('Start over').click();
  await expect(question).toHaveCount(0);
  await button('Wider').click();
  await button('Start over').press('Enter');
  await expect(question).toContainText('This drawing');
  await expect(button('Cancel')).toBeFocused();
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Escape');
  await expect(button('Start over')).toBeFocused();
  await expect(text).not.toHaveValue(sample);

  await page.keyboard.press('Enter');
  await expect(button('Cancel')).toBeFocused();
  for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(text).toHaveValue(sample);
  await page.keyboard.press('Escape');
  await expect(page.locator('#modal')).toBeHidden();
});

test('keys go by any layout, and a host’s form hears none of the typing', async ({
  site,
  page,
}) => {
  await site.open({ html: '<form><div id="slot"></div></form>' });
  await page.evaluate(() => {
    window.formHeard = [];
    for (const type of ['beforeinput', 'input', 'change', 'submit'])
      document.forms[0].addEventListener(type, () => window.formHeard.push(type));
  });
  const { text, grid, row, button } = await mountEditor(site);
  await grid.focus();
  await site.sendKey('keydown', { code: 'KeyG', key: 'п' });
  await expect.poll(() => row(1)).toMatch(/^#G/);
  await site.sendKey('keydown', { code: 'KeyZ', key: 'я', ctrlKey: true });
  await expect.poll(() => row(1)).toMatch(/^#o/);
  const altGr = { ctrlKey: true, altKey: true, modifierAltGraph: true };
  await site.sendKey('keydown', { code: 'Digit3', key: '#', ...altGr });
  await expect.poll(() => row(1)).toMatch(/^##/);
  expect(await site.sendKey('keydown', { code: 'KeyP', key: 'p', ctrlKey: true })).toBe(false);

  await text.pressSequentially('rq');
  await button('Undo').click();
  await expect(text).not.toHaveValue(/rq/);
  expect(await page.evaluate(() => window.formHeard)).toEqual([]);
});

test('a gamepad reaches the grid, paints, and plays', { tag: '@main' }, async ({ site, page }) => {
  await fakeDevices(page);
  await site.open();
  const { grid, row } = await mountEditor(site);
  await page.locator('.akp-swatches button').last().focus();
  await site.settle();
  await page.evaluate(() => window.gamepad.plug());
  const press = async (name) => {
    await page.evaluate((name) => window.gamepad.press(name), name);
    await site.settle();
  };
  await press('down');
  await expect(grid).toBeFocused();
  for (const name of ['right', 'a']) await press(name);
  expect(await row(1)).toMatch(/^#o#/);
  await press('start');
  await expect(page.locator('[data-game=maze-chase]')).toHaveAttribute('data-status', 'playing');
});

test('a swipe scrolls the page until the editor is in use, and a pinch never paints', async ({
  site,
  page,
}) => {
  await site.open();
  const { text, sample, grid, button } = await mountEditor(site);
  await drag(page, await middleOf(grid), [0, -100]);
  await expect.poll(site.scrollY).toBeGreaterThan(0);
  await expect(text).toHaveValue(sample);

  await grid.focus();
  await grid.scrollIntoViewIfNeeded();
  const { x, y } = await middleOf(grid);
  const cdp = await page.context().newCDPSession(page);
  const touch = (type, ...offsets) =>
    cdp.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: offsets.map((offset, id) => ({ id, x: x + offset, y })),
    });
  await touch('touchStart', -10);
  await touch('touchMove', -70);
  await expect(text).not.toHaveValue(sample);
  await touch('touchStart', -70, 40);
  await touch('touchMove', -90, 90);
  await touch('touchEnd');
  await expect(text).toHaveValue(sample);
  for (const name of ['Undo', 'Redo']) await expect(button(name)).toBeDisabled();
});
