/** Ascent, rush and hunt, as a player meets them. */
import { expect } from '@playwright/test';
import { button, expectSound, PHONE, playOut, press, runFrames, test } from './support.ts';

const tagFor = (server, attributes) => `
  <script type="module" src="${server.url}/widget/arkapong.js"></script>
  <arkapong-game ${attributes} seed="7" modes="all" auto-start="false" style="display: block; height: min(620px, 85svh)"></arkapong-game>`;
const stateOf = (page) => page.locator('arkapong-game').evaluate((game) => game.getState());

/** Lets the engine's autopilot play as the site's controller, until a state passes a test. */
async function playUntil(page, engine, isDone) {
  await page.evaluate(
    async ([engine, isDone]) => {
      const rules = (await import('/dist/engine.js'))[engine];
      const game = document.querySelector('arkapong-game');
      game.controller = (state) => (state.offer?.length ? {} : rules.autopilot(state));
      await window.probe.settle();
      while (!(0, eval)(isDone)(game.getState())) await window.heldFrames.run(2, 4);
      game.controller = undefined;
    },
    [engine, String(isDone)],
  );
}

for (const [screen, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test(`ascent offers three perks, and its result is a card (${screen})`, async ({
    server,
    openSite,
  }) => {
    const page = await openSite(tagFor(server, 'mode="ascent" lives="1"'), options);
    await press(page, 'New game');
    await playUntil(page, 'arkapong', ({ offer }) => offer.length > 0);
    await runFrames(page, 3);
    await expectSound(page, `ascent-offer-${screen}`);
    const { offer } = await stateOf(page);
    if (screen === 'phone')
      await page.getByRole('group', { name: 'Choose a perk' }).getByRole('button').nth(2).tap();
    else {
      await page.keyboard.down('ArrowDown');
      await runFrames(page, 4);
      await page.keyboard.up('ArrowDown');
      await page.keyboard.press('Space');
    }
    await runFrames(page, 1);
    expect(await stateOf(page)).toMatchObject({ floor: 2, perks: [offer[2]] });
    await playOut(page);
    await expectSound(page, `ascent-over-${screen}`);
    const download = page.waitForEvent('download');
    await press(page, 'Share as a picture');
    expect((await download).suggestedFilename()).toBe('arkapong-ascent.png');
    if (process.env.SHOTS) await (await download).saveAs(`${process.env.SHOTS}/ascent-card.png`);
  });
}

test('rush says what to do, and ends with a graph of the score', async ({ server, openSite }) => {
  const page = await openSite(tagFor(server, 'game="maze-chase" mode="rush"'), PHONE);
  await press(page, 'New game');
  await runFrames(page, 1);
  await expect(page.getByText('Follow the sparks!')).toBeVisible();
  await playUntil(page, 'mazeChase', ({ redraws }) => redraws > 2);
  await expectSound(page, 'rush-play');
  await playUntil(page, 'mazeChase', ({ over }) => over);
  await expect(page.getByRole('img', { name: /^Your score over/ }).locator('path')).toHaveCount(1);
  await expectSound(page, 'rush-over');
});

test('hunt seats two at one keyboard, among bots', async ({ server, openSite }) => {
  const page = await openSite(tagFor(server, 'game="maze-chase" mode="hunt" players="3"'));
  await press(page, 'Player 2 Bot');
  await expect(button(page, 'Player 2 WASD')).toBeVisible();
  await expectSound(page, 'hunt-title');
  await press(page, 'New game');
  await runFrames(page, 9);
  const before = (await stateOf(page)).runners;
  const wayOf = ({ x }) => (x < 10 ? 'right' : 'left');
  await page.keyboard.down({ left: 'ArrowLeft', right: 'ArrowRight' }[wayOf(before[0])]);
  await page.keyboard.down({ left: 'a', right: 'd' }[wayOf(before[1])]);
  await runFrames(page, 1);
  expect((await stateOf(page)).runners.slice(0, 2)).toMatchObject(
    before.slice(0, 2).map((runner) => ({ isMoving: true, direction: wayOf(runner) })),
  );
  await runFrames(page, 12);
  await expectSound(page, 'hunt-play');
  await page.keyboard.press('p');
  await press(page, 'Modes');
  await expect(button(page, /^Rush .* 3 min$/)).toBeVisible();
  await expectSound(page, 'maze-modes');
});
