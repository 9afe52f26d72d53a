/** Faults that are no bad prop, and the way back from each. */
import { expect, test } from './fixture.ts';

const picture = (embed) => embed.canvas.evaluate((canvas) => window.probe.fingerprint(canvas));

test('a 2D canvas is drawn again when its context is restored', async ({ site }) => {
  const embed = await site.mount({ autoStart: false });
  const before = await picture(embed);
  await embed.canvas.evaluate((canvas) => {
    canvas.getContext('2d').reset();
    canvas.dispatchEvent(new Event('contextrestored'));
  });
  expect(await picture(embed)).toBe(before);
});

test('a runtime error outlasts a changed prop, and Try again goes on', async ({ site, page }) => {
  const embed = await site.play();
  await page.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { drawImage } = prototype;
    prototype.drawImage = () => {
      prototype.drawImage = drawImage;
      throw new Error('Out of ink');
    };
  });
  await site.run(2);
  await embed.update({ theme: 'light' });
  await expect(embed.root.getByRole('alert')).toContainText('Out of ink');
  await embed.button('Try again').click();
  await embed.call('resume');
  await embed.awaitTick();
  expect(await embed.answers()).toBe(true);
  expect(await embed.heard('onError')).toHaveLength(1);
});

test.describe('twenty games in 3D', () => {
  test.use({ gameId: 'roll-a-ball', viewport: { width: 300, height: 400 } });

  test('hold a context only while on screen', async ({ site, page }) => {
    await site.open({
      html: Array.from({ length: 20 }, (_, at) => `<div id="s${at}"></div>`).join(''),
    });
    const embeds = [];
    for (let at = 0; at < 20; at++) embeds.push(await site.mount({}, `#s${at}`));
    for (const embed of [embeds[19], embeds[0]]) {
      await embed.root.scrollIntoViewIfNeeded();
      await expect(embed.canvas).toHaveAttribute('width', /./);
      await expect.poll(() => page.locator('canvas').count()).toBeLessThanOrEqual(3);
    }
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
});
