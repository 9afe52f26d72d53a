import { expectSharp, expectToFit, shapeOf } from './fit.ts';
import { eachGame, expect, test } from './fixture.ts';

eachGame(() => {
  test('it fits and keeps its shape from 280 to 3,840 px, and on a phone’s side', async ({
    site,
    page,
  }) => {
    await site.open({ html: '<div id="slot"></div>' });
    const embed = await site.play();
    const shape = await shapeOf(embed);
    for (const [width, height] of [
      [280, 650],
      [360, 640],
      [600, 900],
      [667, 375],
      [900, 700],
      [3840, 2160],
    ]) {
      await test.step(`${width} by ${height}`, async () => {
        await page.setViewportSize({ width, height });
        await expectToFit(embed);
        await expectSharp(embed);
        expect(await shapeOf(embed)).toBeCloseTo(shape, 1);
        const box = await embed.root.boundingBox();
        expect(box.width).toBe(width);
        expect(box.height).toBeLessThanOrEqual(height);
      });
    }
    await embed.expectStatus('playing');
  });

  test('it fits a fixed height', async ({ site, page }) => {
    const embed = await site.play();
    const shape = await shapeOf(embed);
    await page.addStyleTag({ content: '#slot { height: 320px }' });
    await expectToFit(embed);
    expect(await shapeOf(embed)).toBeCloseTo(shape, 1);
  });

  test('mounted under display: none, it waits and plays once shown', async ({ site, page }) => {
    await site.open({ html: '<div id="slot" hidden></div>' });
    const embed = await site.mount({ autoStart: true });
    await site.expectIdle();
    await page.locator('#slot').evaluate((slot) => (slot.hidden = false));
    await expectToFit(embed);
    await expectSharp(embed);
    await embed.click();
    await site.untilMovable(embed);
    expect(await embed.answers()).toBe(true);
  });

  test('it stays sharp when the pixel ratio doubles, even while paused', async ({ site, page }) => {
    const embed = await site.play();
    await embed.call('pause');
    const cdp = await page.context().newCDPSession(page);
    const metrics = { ...page.viewportSize(), deviceScaleFactor: 2, mobile: false };
    await cdp.send('Emulation.setDeviceMetricsOverride', metrics);
    // Emulation alone does not make Chromium look at its media queries again.
    await cdp.send('Emulation.setEmulatedMedia', { media: 'screen' });
    await expect.poll(() => page.evaluate(() => devicePixelRatio)).toBe(2);
    await expectSharp(embed);
    await cdp.detach();
  });
});

test.describe('on a phone with a pixel ratio of 3', () => {
  test.use({ deviceScaleFactor: 3, viewport: { width: 360, height: 640 } });

  test('the canvas has two pixels for each of the page’s', async ({ site }) => {
    const embed = await site.play();
    expect(await embed.canvas.evaluate((canvas) => canvas.width / canvas.offsetWidth)).toBeCloseTo(
      2,
      1,
    );
  });
});
