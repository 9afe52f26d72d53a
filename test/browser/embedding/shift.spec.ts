/** No snippet of ours shifts its page when the script comes late. */
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { GAMES } from '../../games.ts';
import { DOCS } from '../../manual.ts';
import { DEMO } from '../demo/support.ts';
import { holdBack, MAX_SHIFT, SCREENS, shiftOnRelease } from '../shift.ts';
import { spareWebgl } from '../webgl.ts';

const PAGES = ['README.md', 'stories/Introduction.mdx', ...DOCS];

/** Each `<arkapong-game>` in the manual, by its page and place. */
const SNIPPETS = PAGES.flatMap((page) =>
  (readFileSync(page, 'utf8').match(/^<arkapong-game\s.*?<\/arkapong-game>/gms) ?? []).map(
    (tag, index) => [`${page} ${index + 1}`, tag],
  ),
);

async function shiftOf(page, tag) {
  await page.addInitScript(spareWebgl);
  await page.route('https://**', (route) => route.abort());
  await page.route('**/article.html', (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: `<!doctype html><script type="module" src="/dist/widget/arkapong.js"></script>
        ${tag}<p>${'The article goes on. '.repeat(200)}</p>`,
    }),
  );
  const release = await holdBack(page, '**/arkapong.js');
  await page.goto('/article.html', { waitUntil: 'commit' });
  return shiftOnRelease(page, release);
}

test.use({ serviceWorkers: 'block' });

test('the measure sees the shift of a tag that reserves no box', async ({ page }) => {
  expect(SNIPPETS.length).toBeGreaterThan(5);
  expect(await shiftOf(page, '<arkapong-game></arkapong-game>')).toBeGreaterThan(0.1);
});

for (const [screen, viewport] of Object.entries(SCREENS)) {
  test.describe(`on ${screen}`, () => {
    test.use({ viewport });

    for (const [name, tag] of SNIPPETS) {
      test(`${name} shifts nothing, and the game fills its box`, async ({ page }) => {
        expect(tag).toContain('loading="lazy"');
        expect(await shiftOf(page, tag)).toBeLessThanOrEqual(MAX_SHIFT);
        const box = (selector) => page.locator(selector).boundingBox();
        expect(await box('[data-game]')).toEqual(await box('arkapong-game'));
      });
    }

    for (const { id } of GAMES) {
      test(`the demo’s snippet of ${id} shifts nothing`, async ({ page }) => {
        await page.goto(`${DEMO}?game=${id}&code=html`);
        const code = await page.locator('pre').textContent();
        const tag = code.slice(code.indexOf('<arkapong-game'));
        expect(await shiftOf(page, tag)).toBeLessThanOrEqual(MAX_SHIFT);
      });
    }
  });
}
