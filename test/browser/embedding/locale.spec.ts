/** The element's `locale`. */
import { expect, test } from './fixture.ts';

const TITLE = { autoStart: false };

function watchDictionaries(page) {
  const fetched = [];
  page.on('request', (request) => {
    const language = /\/widget\/(\w\w)-[\w-]+\.js$/.exec(request.url())?.[1];
    if (language) fetched.push(language);
  });
  return fetched;
}

test('a language loads only when named, and no English shows before it', async ({ site, page }) => {
  const fetched = watchDictionaries(page);
  await (await site.mount(TITLE)).unmount();
  expect(fetched).toEqual([]);

  let letThrough;
  const isLetThrough = new Promise((resolve) => (letThrough = resolve));
  await page.route('**/widget/es-*.js', (route) => isLetThrough.then(() => route.continue()));
  const mounted = site.mount({ ...TITLE, locale: ' ES_mx' });
  await expect.poll(() => fetched).toEqual(['es']);
  await site.settle();
  await expect(page.locator('.akp-root')).toHaveText('');
  letThrough();
  const embed = await mounted;
  await expect(embed.button('Ajustes')).toBeVisible();
  await expect(embed.root).toHaveAttribute('lang', 'es-MX');
});

test('a change of language keeps the game, and the site’s own words win', async ({ site }) => {
  const embed = await site.play({ locale: 'de', messages: { lives: 'Herzen' } });
  const { tick } = await embed.state();
  await expect(embed.root).toContainText('Punkte');
  await embed.update({ locale: 'ja' });
  await expect(embed.root).toContainText('スコア');
  await expect(embed.root).toContainText('Herzen');
  await embed.update({ locale: null });
  await expect(embed.root).toContainText('Score');
  await expect(embed.root).toHaveJSProperty('lang', '');
  expect((await embed.state()).tick).toBe(tick);
});

test('auto takes the first of the browser’s languages that there is', async ({ site, page }) => {
  await site.open();
  await page.evaluate(() =>
    Object.defineProperty(navigator, 'languages', { value: ['fi', 'fr-CA', 'en'] }),
  );
  const embed = await site.mount({ ...TITLE, locale: 'auto' });
  await expect(embed.root).toHaveAttribute('lang', 'fr-CA');
  await expect(embed.button('Aide')).toBeVisible();
});

test('with an unknown language, or one that does not load, it plays in English and says why', async ({
  site,
  page,
}) => {
  const embed = await site.mount({ ...TITLE, locale: 'fi' });
  await expect(embed.button('New game')).toBeVisible();
  await page.route('**/widget/pt-*.js', (route) => route.abort());
  await embed.update({ locale: 'pt' });
  await expect
    .poll(async () => (await embed.heard('onError')).map(({ error }) => error))
    .toEqual([
      'locale must be auto or one of en, de, es, fr, ja, pt, zh, but is "fi".',
      expect.stringContaining('Failed to fetch'),
    ]);
  await expect(embed.button('New game')).toBeVisible();

  const alert = page.getByRole('alert');
  await expect(alert).toContainText('The language did not load');
  await expect(alert.getByRole('button', { name: 'Reload the page' })).toBeVisible();
  await page.unroute('**/widget/pt-*.js');
  await alert.getByRole('button', { name: 'Try again' }).click();
  await expect(embed.root).toHaveAttribute('lang', 'pt');
  await expect(alert).toHaveCount(0);
  expect(await embed.hasFocus()).toBe(true);
  site.problems = site.problems.filter((text) => !text.includes('Failed to load resource'));
});
