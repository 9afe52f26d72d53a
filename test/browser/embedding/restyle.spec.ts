import { eachGame, expect, test } from './fixture.ts';

const CATEGORIES = ['disabled-by-default-devtools.timeline.invalidationTracking'];

/** The elements that Chromium restyles with all that is in them, when one is added to the info panel. */
async function restyledWhole(browser, site, embed) {
  await browser.startTracing(site.page, { categories: CATEGORIES });
  await embed.root
    .locator('.akp-info')
    .evaluate((panel) => panel.firstElementChild.append(document.createElement('i')));
  await site.settle();
  return JSON.parse(await browser.stopTracing())
    .traceEvents.map(({ args }) => args?.data)
    .filter((data) => data?.invalidationList?.some((set) => set.allDescendantsMightBeInvalid))
    .map(({ nodeName }) => nodeName);
}

eachGame(() => {
  test('a badge or a notice that comes in play does not restyle the whole game', async ({
    browser,
    site,
  }) => {
    const embed = await site.play();
    expect(await restyledWhole(browser, site, embed)).toEqual([]);

    // The kind of rule that does it, wherever it stands: `:has()`, and then a subject with no name.
    await embed.root.evaluate((root) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync('.anything:has(.else) > * { color: red }');
      root.getRootNode().adoptedStyleSheets.push(sheet);
    });
    await site.settle();
    expect(await restyledWhole(browser, site, embed)).toContain("DIV class='akp-root'");
  });
});
