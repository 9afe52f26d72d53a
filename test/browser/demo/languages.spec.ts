import { expect, test } from '@playwright/test';
import { LANGUAGES } from '../../languages.ts';
import { overflowingText } from '../embedding/overflow.ts';
import { holdFrames } from '../frames.ts';
import { DEMO, queryOf, root } from './support.ts';

test.use({ viewport: { width: 320, height: 568 }, serviceWorkers: 'block', locale: 'pt-BR' });
test.beforeEach(({ context }) => holdFrames(context));

test('the page and its game follow the browser’s language until another is chosen', async ({
  page,
}) => {
  const fetched = new Set();
  page.on('request', (request) => fetched.add(/\/(\w\w)-[\w-]+\.js$/.exec(request.url())?.[1]));
  await page.goto(`${DEMO}?game=maze-chase`);
  await expect(page.locator('html')).toHaveAttribute('lang', 'pt');
  await expect(root(page)).toHaveAttribute('lang', 'pt-BR');
  await expect(page.locator('pre')).toContainText("from 'arkapong/locales/pt'");
  expect([...fetched].filter(Boolean)).toEqual(['pt']);

  await page.getByRole('combobox').selectOption('English');
  await expect(root(page).getByRole('button', { name: 'New game' })).toBeVisible();
  expect(queryOf(page)).toBe('?game=maze-chase&lang=en');

  await page.goto(`${DEMO}?game=maze-chase`);
  await expect(root(page).getByRole('button', { name: 'New game' })).toBeVisible();
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({
    'arkapong-demo:v1:language': 'en',
  });
});

test('the editor names a problem in the visitor’s language', async ({ page }) => {
  await page.goto(`${DEMO}?editor`);
  const text = page.locator('textarea');
  await text.fill((await text.inputValue()).replace('P', '?'));
  await expect(page.getByText(/^Linha 10, coluna 7: /)).toBeVisible();
});

for (const [query, part] of [
  ['?game=arcade&seed=x', '[data-game] canvas'],
  ['?editor', 'textarea'],
]) {
  test(`no text overflows at 320 px in ${query}`, async ({ page }) => {
    for (const language of LANGUAGES) {
      await page.goto(`${DEMO}${query}&lang=${language}`);
      await expect(page.locator(part).first()).toBeVisible();
      expect.soft(await page.locator('#app').evaluate(overflowingText), language).toEqual([]);
    }
  });
}
