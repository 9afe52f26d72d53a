import { expect } from './fixture.ts';
import { choose, finishGame, FORMAT_1, SCORES, SHEETS, store } from './player.ts';

const SCREENS = ['over', 'paused', 'count', 'title', 'autopilot', 'fault'];

/** Puts a game on each screen side by side, so that one run of axe sees them all. */
export async function showEveryScreen(site, theme, width, withSheets) {
  const screens = [...SCREENS, ...(withSheets ? SHEETS : [])];
  await site.page.setViewportSize({ width: 4 * width, height: 2400 });
  await site.open({
    html: `<main><h1>Games</h1>${screens.map((_, at) => `<div id="s${at}"></div>`).join('')}</main>`,
    css: 'main { display: grid; grid: auto-flow / repeat(4, 1fr) } h1 { grid-column: span 4 }',
  });
  const table = `${site.game.id}/normal`;
  const rows = FORMAT_1[SCORES].rows.slice(0, 9).map((row) => ({ ...row, table }));
  await store(site.page, { [SCORES]: { nickname: '', rows } });

  for (const [at, screen] of screens.entries()) {
    const props = screen === 'fault' ? site.game.badProp : site.game.busyProps;
    // With nothing stored, the game-over dialog has its question too.
    const storageKey = screen === 'over' ? 'new' : 'arkapong';
    const autoStart = screen === 'autopilot';
    const ranked = screen === 'over' && site.game.rankedProps;
    const embed = await site.mount(
      { theme, storageKey, autoStart, ...props, ...ranked },
      `#s${at}`,
    );
    if (screen === 'over') await finishGame(embed);
    if (SHEETS.includes(screen)) await choose(embed, screen);
    if (screen === 'paused' || screen === 'count') {
      await embed.evaluate((embed) => (embed.handle().start(), embed.handle().pause()));
      if (screen === 'count') await embed.call('resume');
    }
  }
}

/** Each screen is inside its game, and what it has no room for is reached by scrolling down. */
export async function expectScreensToFit(page) {
  const scrollers = page.locator('.akp-scroller:visible');
  expect(await scrollers.count()).toBeGreaterThan(0);
  const faults = await scrollers.evaluateAll((all) =>
    all.flatMap((scroller) => {
      const box = scroller.getBoundingClientRect();
      const game = scroller.closest('[data-game]').getBoundingClientRect();
      // A slot has no box of its own.
      const first = scroller.querySelector(':not(slot)');
      const top = first.getBoundingClientRect().top + scroller.scrollTop;
      const question = scroller.querySelector('[aria-label^="Keep "]');
      return [
        Math.max(
          game.left - box.left,
          game.top - box.top,
          box.right - game.right,
          box.bottom - game.bottom,
        ) > 1 && 'sticks out',
        scroller.scrollWidth > scroller.clientWidth && 'is cut off at the side',
        top < box.top && 'is cut off at the top',
        game.width >= 360 &&
          question?.getBoundingClientRect().bottom > box.bottom &&
          'hides its question',
      ]
        .filter(Boolean)
        .map((fault) => `${scroller.parentElement.ariaLabel} ${fault}`);
    }),
  );
  expect(faults).toEqual([]);
}
