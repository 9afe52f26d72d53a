import { eachGame, expect, test } from './fixture.ts';

const RESETS = {
  'an aggressive reset': `
    html { font-size: 40px }
    body { font: italic 30px/3 serif; letter-spacing: 4px; word-spacing: 1em; text-align: right;
      text-indent: 2em; text-transform: uppercase; white-space: pre; word-break: break-all }
    * { box-sizing: content-box }
    #slot { display: block }
    :where(#slot) div, span { margin: 9px; padding: 7px; border: 3px solid; float: left; position: relative }
    button { all: unset; display: block; width: 100%; min-height: 60px; transform: scale(1.2) }
    button::after, span::before { content: '»' }
    canvas, svg { display: inline; max-width: 50%; height: auto; margin: 1em }`,
  'a reset marked !important': `
    * { margin: 0 !important; padding: 0 !important; border: 0 !important;
      box-sizing: content-box !important; font: 30px/3 serif !important;
      letter-spacing: 4px !important; word-spacing: 1em !important; text-indent: 2em !important }
    button { display: block !important; width: 100% !important; min-height: 60px !important;
      max-height: 20px !important; padding: 1em !important; white-space: pre !important }
    canvas, svg { max-width: 50% !important; max-height: 80px !important; height: auto !important }`,
};

const HOST = `<div id="slot"></div><section id="host"><h2>Title</h2><button>Button</button><input>
  <canvas></canvas><svg><path /></svg><div role="dialog" data-akp-color="red" data-solid data-screen="title">
  <span data-stat="score">1</span></div></section>`;

eachGame(() => {
  for (const [name, css] of Object.entries(RESETS)) {
    test(`its layout holds under ${name}`, async ({ site, page }) => {
      const embed = await site.play();
      await embed.call('pause');
      const before = await embed.layout();
      await page.addStyleTag({ content: css });
      await site.settle();
      expect(await embed.layout()).toEqual(before);
    });
  }

  test('no style of its own leaks out', async ({ site, page }) => {
    const hostStyles = () =>
      page.locator('#host, #host *').evaluateAll((elements) =>
        elements.map((element) => {
          const style = getComputedStyle(element);
          return [...style].map((name) => `${name}: ${style.getPropertyValue(name)}`).join('\n');
        }),
      );
    const toggleSheet = (disabled) =>
      page.locator('link[href*=dist]').evaluateAll((links, disabled) => {
        for (const link of links) link.sheet.disabled = disabled;
      }, disabled);

    await site.open({ html: HOST });
    await toggleSheet(true);
    const before = await hostStyles();
    await toggleSheet(false);
    await site.play();
    expect(await hostStyles()).toEqual(before);
    await expect(page.locator('html[style], html[class], body[style], body[class]')).toHaveCount(0);
  });
});

test('the auto theme follows the system from light to dark', async ({ site, page }) => {
  const embed = await site.play({ theme: 'auto' });
  for (const [colorScheme, text] of [
    ['light', 'rgb(22, 26, 58)'],
    ['dark', 'rgb(241, 244, 255)'],
  ]) {
    await page.emulateMedia({ colorScheme });
    await expect(embed.root).toHaveCSS('color', text);
  }
});
