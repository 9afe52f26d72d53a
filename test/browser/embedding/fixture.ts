/**
 * A host page that mounts a game the same way as a component and as an element.
 *
 * @example
 * eachGame((game) => {
 *   test('P pauses', async ({ site, page }) => {
 *     const embed = await site.play({ theme: 'light' });
 *     await page.keyboard.press('p');
 *     await embed.expectStatus('paused');
 *   });
 * });
 */
import { test as base, expect } from '@playwright/test';
import { holdFrames } from '../frames.ts';
import { addProbe } from '../probe.ts';
import { spareWebgl } from '../webgl.ts';
import { ARCADE, arrowOf, GAMES } from '../../games.ts';

export { expect };

/** Long enough for any count before play goes on. */
const RESUME_TICKS = 120;

/** One mounted game. */
class Embed {
  constructor(site, index, slot) {
    Object.assign(this, { site, index, root: site.frame.locator(`${slot} [data-game]`) });
    this.field = this.root.locator('.akp-field');
    this.canvas = this.root.locator('canvas');
  }

  /** Runs `action(embed, argument)` in the page; `embed` has `handle()`, `root()` and `heard`. */
  evaluate(action, argument) {
    const call = `(${action})(embeds[${this.index}], ${JSON.stringify(argument)})`;
    return this.site.frame.evaluate(call);
  }

  /** Calls a method of the component's `ref`, or of the element. */
  async call(name, ...args) {
    await this.evaluate((embed, [name, args]) => embed.handle()[name](...args), [name, args]);
    await this.site.settle();
  }

  async update(props) {
    await this.evaluate((embed, props) => embed.update(props), props);
    await this.site.settle();
  }

  async unmount() {
    await this.evaluate((embed) => embed.unmount());
    await this.site.settle();
  }

  state = () => this.evaluate((embed) => embed.handle().getState());
  position = async () => this.site.game.position(await this.state());
  score = () => this.state().then(this.site.game.score ?? (({ score }) => score));
  button = (name) => this.root.getByRole('button', { name, exact: true });
  expectStatus = (status) => expect(this.root).toHaveAttribute('data-status', status);
  hasFocus = () => this.evaluate((embed) => embed.root().matches(':focus-within'));

  /** What a callback, or its event, has been told so far. An error is given as its message. */
  heard = (name) =>
    this.evaluate(
      (embed, name) => embed.heard.filter(([to]) => to === name).map(([, detail]) => detail),
      name,
    );

  /** Waits for a game that fetches what it draws with, as it first comes into view. */
  untilLoaded = () =>
    this.evaluate(async (embed) => {
      // The fetch begins a layout later, when the new canvas has a size.
      do await window.probe.settle();
      while (embed.root()?.querySelector('.akp-loading'));
    });

  /** Held frames play a game faster than its features could come, so they are fetched first, as by a hover. */
  fetchFeatures = () =>
    this.evaluate(async (embed) => {
      embed.root()?.dispatchEvent(new Event('pointerenter'));
      do await window.probe.settle();
      while (embed.root()?.hasAttribute('data-akp-fetching'));
    });

  /** Clicks the arena near its corner, clear of any card. */
  async click() {
    const { x, y } = await this.field.boundingBox();
    await this.site.page.mouse.click(x + 6, y + 6);
    await this.site.settle();
  }

  /** Whether the player goes the game's `way` while the key is held. */
  async answers(key = arrowOf(this.site.game)) {
    const before = await this.position();
    await this.site.page.keyboard.down(key);
    await this.site.run(6);
    await this.site.page.keyboard.up(key);
    return (await this.position()) > before;
  }

  /** Runs frames until the engine ticks again. */
  async awaitTick() {
    await this.site.settle();
    const ticked = await this.evaluate((embed, most) => {
      const { tick } = embed.handle().getState();
      const hasTicked = () => embed.handle().getState().tick > tick;
      for (let frame = 0; frame < most && !hasTicked(); frame++) window.heldFrames.run(1, 60);
      return hasTicked();
    }, RESUME_TICKS);
    expect(ticked, 'the engine goes on').toBe(true);
  }

  /** Leaves the player idle until the game is over, and its result takes input. */
  async playOut() {
    await this.playToLastTick();
    await this.site.skipSecond();
  }

  /** The same, but time then stands still, just after the end. */
  async playToLastTick() {
    await this.site.settle();
    await this.evaluate((embed) => {
      for (let frame = 0; frame < 10_000 && !embed.handle().getState().over; frame++) {
        window.heldFrames.run(1, 4);
      }
    });
    await this.expectStatus('over');
    await this.site.settle();
  }

  /** Each shown element's box, relative to the game's own. */
  layout = () =>
    this.evaluate((embed) => {
      const origin = embed.root().getBoundingClientRect();
      const parts = embed.root().querySelectorAll('.akp-part, .akp-field, canvas, button, svg');
      return [embed.root(), ...parts]
        .filter(
          (part) =>
            part.checkVisibility() && !part.matches('.akp-visually-hidden, .akp-palette-probe'),
        )
        .map((part) => {
          const { x, y, width, height } = part.getBoundingClientRect();
          const box = [x - origin.x, y - origin.y, width, height].map(Math.round);
          return `${part.getAttribute('class') ?? part.localName}: ${box}`;
        });
    });
}

class Site {
  /** Errors and warnings of the page. Any left here at the end fail the test. */
  problems = [];
  /** Set by a test that keeps a game from loading, so that mounting does not wait for it. */
  holdsChunks = false;

  constructor(page, build, gameId) {
    Object.assign(this, { page, build, frame: page.mainFrame() });
    this.useGame(gameId);
    this.url = `/test/browser/embedding/host/${build}.html`;
    page.on('pageerror', (error) => this.problems.push(error.message));
    page.on('console', (message) => {
      // The browser's own remark on its emulated GPU.
      if (/GL Driver Message .* GPU stall due to ReadPixels/.test(message.text())) return;
      if (['error', 'warning'].includes(message.type())) this.problems.push(message.text());
    });
  }

  /** Sets the game to mount from now on. */
  useGame(gameId) {
    this.game = [...GAMES, ARCADE].find(({ id }) => id === gameId);
  }

  /** Has the host page served under a strict policy, with any directives added. Call before loading it. */
  usePolicy(...added) {
    const policy = ["default-src 'self'", "require-trusted-types-for 'script'", ...added].join(
      '; ',
    );
    this.url += `?${new URLSearchParams({ policy })}`;
  }

  /** For a test that looks at the arena's pixels. Call before loading the page. */
  paintWebgl = () => this.page.addInitScript(() => (window.paintsWebgl = true));

  /** Loads the host page. Without `html` it is tall, with `#slot` between `#before` and `#after`. */
  async open({ html, css } = {}) {
    await this.page.goto(this.url);
    if (html) await this.page.evaluate((html) => document.body.setHTMLUnsafe(html), html);
    if (css) await this.page.addStyleTag({ content: css });
  }

  /** Mounts the game, with seed 7 unless told otherwise. Opens the usual page if none is open. */
  async mount(props = {}, slot = '#slot') {
    if (this.page.url() === 'about:blank') await this.open();
    const { id, component } = this.game;
    const index = await this.frame.locator(slot).evaluate(
      async (slot, [game, props]) => {
        const heard = [];
        const embed = await window.mountGame(slot, game, props, (name, detail) => {
          heard.push([name, detail.error ? { ...detail, error: detail.error.message } : detail]);
          window.onHeard?.(name, detail);
        });
        const isUp = () => (game.id === 'arcade' ? embed.root() : embed.handle()?.getState());
        while (!isUp()) await window.probe.nextLayout();
        await window.probe.settle();
        return window.embeds.push({ ...embed, heard }) - 1;
      },
      [
        { id, component },
        { seed: 7, ...props },
      ],
    );
    const embed = new Embed(this, index, slot);
    if (this.holdsChunks) return embed;
    await embed.fetchFeatures();
    await embed.untilLoaded();
    return embed;
  }

  /** Mounts the game in play, with the keyboard and ready to move. */
  async play(props = {}, slot = '#slot') {
    const embed = await this.mount({ autoStart: true, autoFocus: true, ...props }, slot);
    await embed.expectStatus('playing');
    await this.untilMovable(embed);
    return embed;
  }

  async untilMovable(embed) {
    await this.countDown(embed);
    await expect
      .poll(async () => (await this.run(1), (await embed.state()).tick))
      .toBeGreaterThan(0);
    if (this.game.leadTicks) await this.run(Math.ceil(this.game.leadTicks / 15), 4);
  }

  /** Runs frames until a countdown has ended, and no tick more. */
  async countDown(embed) {
    if (!this.game.countsDown) return;
    await embed.untilLoaded();
    await this.settle();
    if (await embed.root.getByRole('timer').count()) {
      await this.run(1);
      await this.run(6, 4);
    }
  }

  /** Waits until observers have heard and effects have run. */
  settle = () => this.frame.evaluate(() => window.probe.settle());

  skipSecond = () => this.frame.evaluate(() => window.probe.skipSecond());

  run = (frames, perSecond = 60) =>
    this.frame.evaluate(
      async (args) => (await window.probe.settle(), window.heldFrames.run(...args)),
      [frames, perSecond],
    );

  /** Sends a key event that no real keyboard here could. Returns whether it was prevented. */
  sendKey = (type, init) =>
    this.frame.evaluate(
      ([type, init]) => {
        let target = document.activeElement;
        while (target.shadowRoot?.activeElement) target = target.shadowRoot.activeElement;
        const how = { bubbles: true, composed: true, cancelable: true, ...init };
        return !target.dispatchEvent(new KeyboardEvent(type, how));
      },
      [type, init],
    );

  /** Presses a real key. Returns whether the browser was kept from acting on it. */
  async isPrevented(key) {
    await this.frame.evaluate(() =>
      addEventListener('keydown', (event) => (window.lastKey = event), true),
    );
    await this.page.keyboard.press(key);
    return this.frame.evaluate(() => window.lastKey.defaultPrevented);
  }

  scrollY = () => this.frame.evaluate(async () => (await window.probe.settle(), scrollY));

  expectIdle = () =>
    expect
      .poll(() => this.frame.evaluate(() => window.probe.busy()))
      .toEqual({ frames: 0, timers: 0 });
}

async function siteIn(page, build, gameId) {
  await holdFrames(page);
  await page.addInitScript(spareWebgl);
  await addProbe(page);
  return new Site(page, build, gameId);
}

/** The same site in a second tab. The test closes it. */
export const openTab = async ({ page, build, game }) =>
  siteIn(await page.context().newPage(), build, game.id);

/**
 * A reused page remembers what is held down, and the next test's first press of such a key would
 * come as a repeat. Returns what lets go of it all.
 */
function trackPresses({ keyboard, mouse }) {
  const held = new Set();
  const down = keyboard.down.bind(keyboard);
  keyboard.down = (key) => (held.add(key), down(key));
  return async () => {
    delete keyboard.down;
    for (const key of held) await keyboard.up(key);
    await mouse.up();
  };
}

export const test = base.extend({
  build: ['react', { option: true }],
  gameId: [GAMES[0].id, { option: true }],
  async site({ page, build, gameId }, provide) {
    const site = await siteIn(page, build, gameId);
    const letGo = trackPresses(page);
    await provide(site);
    if (!page.isClosed()) await letGo();
    expect(site.problems, 'errors and warnings').toEqual([]);
  },
});

/** Marks one that is long: many boxes, frames or mounts. It runs on the React build alone. */
export const SWEEP = { tag: '@sweep' };

/** Declares the same tests for every game. */
export function eachGame(declare) {
  for (const game of GAMES) {
    test.describe(game.id, { tag: game === GAMES[0] ? [] : '@other-game' }, () => {
      test.use({ gameId: game.id });
      declare(game);
    });
  }
}
