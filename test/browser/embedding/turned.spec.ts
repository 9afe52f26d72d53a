/** Arkapong in a tall box, where it is turned a quarter. */
import { drag, middleOf } from './finger.ts';
import { expect, test } from './fixture.ts';
import { BOX_PAGE, setBox } from './geometry.ts';
import { choose, fakeDevices } from './player.ts';

test.use({ hasTouch: true, isMobile: true, viewport: { width: 400, height: 900 } });

async function playIn(site, box, props) {
  await site.open(BOX_PAGE);
  await setBox(site, box);
  return site.play(props);
}

const isTurned = async (embed) => {
  const { width, height } = await embed.field.boundingBox();
  return height > width;
};

/** Where the player's paddle is drawn along the canvas's bottom edge, as a share of its width. */
const paddleAsDrawn = (embed) =>
  embed.canvas.evaluate((canvas) => {
    const pixels = window.probe.pixels(canvas);
    const row = canvas.height - Math.round(canvas.height / 48 / 4);
    const lit = Array.from({ length: canvas.width }, (_, x) => x).filter(
      (x) => pixels[4 * (row * canvas.width + x) + 1] > 200,
    );
    return (lit[0] + lit.at(-1)) / 2 / canvas.width;
  });

test('it turns only where that makes the arena a fifth larger, and pauses as it does', async ({
  site,
}) => {
  const embed = await playIn(site, [380, 450]);
  expect(await isTurned(embed)).toBe(false);
  const before = await embed.state();
  await setBox(site, [380, 460]);
  expect(await isTurned(embed)).toBe(true);
  await embed.expectStatus('paused');
  expect(await embed.state()).toEqual(before);
});

test('keys and stick follow what the player sees, and up and down still steer', async ({
  site,
  page,
}) => {
  await fakeDevices(page);
  const embed = await playIn(site, [360, 640]);
  expect(await paddleAsDrawn(embed)).toBeCloseTo(0.5, 1);
  expect(await embed.answers('ArrowLeft')).toBe(true);
  expect(await paddleAsDrawn(embed)).toBeLessThan(0.47);
  expect(await embed.answers('ArrowDown')).toBe(true);
  expect(await embed.answers('d')).toBe(false);

  const before = await paddleAsDrawn(embed);
  await page.evaluate(() => (window.gamepad.plug(), window.gamepad.lean('right')));
  await site.run(6);
  expect(await paddleAsDrawn(embed)).toBeGreaterThan(before);
});

test('left and right do nothing until it is turned', async ({ site }) => {
  const embed = await playIn(site, [380, 400]);
  expect(await embed.answers('ArrowLeft')).toBe(false);
});

test('the paddle goes under a finger on the arena, and moves with one outside it', async ({
  site,
  page,
}) => {
  const embed = await playIn(site, [270 + 4, 880]);
  const field = await embed.field.boundingBox();
  await drag(page, await middleOf(embed.field), [-54, 0], () => site.run(20));
  expect(await paddleAsDrawn(embed)).toBeCloseTo(0.3, 1);

  const before = await embed.position();
  await drag(page, { x: 40, y: field.y + field.height + 60 }, [50, 0], () => site.run(20));
  expect(await embed.position()).toBeCloseTo(before - 5, 0);
});

test('Help names the sides that the player sees, unless the site has its own words', async ({
  site,
}) => {
  const embed = await playIn(site, [360, 640], {
    messages: { 'arkapong.aiPaddle.help': 'Der Computer.' },
  });
  await embed.call('pause');
  await choose(embed, 'Help');
  await expect(embed.root.getByText('At the bottom.')).toBeVisible();
  await expect(embed.root.getByText('Der Computer.')).toBeAttached();
});

test('the terminal theme turns too', async ({ site }) => {
  const embed = await playIn(site, [360, 640], { theme: 'terminal' });
  const rows = await embed.root.locator('.akp-text-row').allTextContents();
  expect(rows).toHaveLength(48);
  expect(rows.at(-1).trim()).toBe('=====');
});
