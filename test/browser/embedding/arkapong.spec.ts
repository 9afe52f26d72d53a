/** The cases that only Arkapong has: its digits, its toggles and its pointer. */
import { expectSharp } from './fit.ts';
import { expect, test } from './fixture.ts';

test.use({ gameId: 'arkapong' });

test('digits go by position, and a held one toggles once', async ({ site, page }) => {
  const embed = await site.play();
  await site.sendKey('keydown', { code: 'Digit1', key: '&' });
  await expect(embed.button('AI paddle')).toHaveAttribute('aria-pressed', 'true');
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('2');
  await page.keyboard.up('2');
  await expect(embed.button('Curves')).toHaveAttribute('aria-pressed', 'true');
  expect(await embed.heard('onOptionsChange')).toHaveLength(2);
});

test('after a click on a toggle, arrows steer and Space presses nothing', async ({
  site,
  page,
}) => {
  const embed = await site.play();
  await embed.button('Wind').click();
  await page.keyboard.press('Space');
  expect(await embed.answers()).toBe(true);
  await expect(embed.button('Wind')).toHaveAttribute('aria-pressed', 'true');
});

test('a toggle shows its state by more than colour', async ({ site }) => {
  const embed = await site.play({ defaultOptions: { windBlock: true } });
  await expect(embed.button('Wind')).toHaveCSS('box-shadow', /inset/);
  await expect(embed.button('Grow')).toHaveCSS('box-shadow', 'none');
});

test('the nine toggles share one line at any width', async ({ site, page }) => {
  await site.open({ html: '<div id="slot"></div>' });
  const embed = await site.play();
  for (const width of [280, 360, 599, 600, 900, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    const [first, last] = await Promise.all(
      ['AI paddle', 'All'].map((name) => embed.button(name).boundingBox()),
    );
    expect(last.y, `at ${width} px`).toBe(first.y);
  }
});

for (const style of ['transform: scale(.5)', 'transform: scale(1.5)', 'zoom: .5', 'zoom: 1.5']) {
  test(`the paddle stays under the pointer with ${style} in a scroller`, async ({ site, page }) => {
    await site.open({
      html: '<div id="scroller"><div id="slot"></div><div class="tall"></div></div>',
      css: `#scroller { height: 600px; overflow: auto }
        #slot { width: 480px; margin-top: 90px; transform-origin: 0 0; ${style} }`,
    });
    const embed = await site.play();
    await expectSharp(embed);
    for (const [scroll, share] of [
      [0, 0.25],
      [70, 0.7],
    ]) {
      await page
        .locator('#scroller')
        .evaluate((scroller, top) => scroller.scrollTo({ top }), scroll);
      const { x, y, height } = await embed.field.boundingBox();
      await page.mouse.move(x + 50, y + height * share);
      await site.run(30);
      expect((await embed.position()) / (await embed.state()).rows).toBeCloseTo(share, 1);
    }
  });
}

test('with reduced motion a hit throws no sparks', async ({ site, page }) => {
  // Sparks fly at random, so they alone make two plays of one seed look different.
  async function pictureOfHit() {
    const embed = await site.play();
    const picture = await embed.evaluate((embed) => {
      while (!embed.handle().getState().score) window.heldFrames.run(1, 20);
      window.heldFrames.run(2, 20);
      return window.probe.fingerprint(embed.root().querySelector('canvas'));
    });
    await embed.unmount();
    return picture;
  }
  expect(await pictureOfHit()).not.toBe(await pictureOfHit());
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await pictureOfHit()).toBe(await pictureOfHit());
});

test('each lost life is announced', async ({ site }) => {
  const embed = await site.play();
  for (const lives of [3, 2, 1]) {
    await embed.evaluate((embed, lives) => {
      while (embed.handle().getState().lives > lives) window.heldFrames.run(1, 4);
    }, lives);
    await expect(embed.root.locator('> [role=status]')).toHaveText(`Lives left: ${lives}`);
  }
});
