import { eachGame, expect, test } from './fixture.ts';

/** Goes through every screen. A violation is a console error, which fails any test. */
async function expectToPlayStyled(site) {
  const embed = await site.mount({ autoStart: true });
  await expect(embed.root).toHaveCSS('display', 'flex');
  await embed.click();
  await site.untilMovable(embed);
  expect(await embed.answers()).toBe(true);
  await embed.update({ theme: 'terminal' });
  await embed.playOut();
  for (const command of ['quit', 'start', 'pause']) await embed.call(command);
  await embed.expectStatus('paused');
}

eachGame(() => {
  test(
    'it plays under a strict policy, and fetches only its own chunks',
    { tag: '@main' },
    async ({ site, page, baseURL }) => {
      site.usePolicy();
      await site.open();
      const fetched = [];
      page.on('request', (request) => fetched.push(request.url().replace(baseURL, '')));
      await expectToPlayStyled(site);
      const own = /^\/(dist\/widget|build\/host)\/[\w.-]+\.js$|icon\.svg$/;
      expect(fetched.filter((path) => !own.test(path))).toEqual([]);
    },
  );

  test('it plays in a frame that may only run scripts', async ({ site, page }) => {
    await site.open({
      html: `<iframe sandbox="allow-scripts" src="${site.url}" width="700" height="660"></iframe>`,
    });
    site.frame = await (await page.locator('iframe').elementHandle()).contentFrame();
    await expect
      .poll(() => site.frame.evaluate(() => !!window.mountGame).catch(() => false))
      .toBe(true);
    expect(await site.frame.evaluate(() => origin)).toBe('null');
    await expectToPlayStyled(site);
  });
});
