import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { campaign } from '../../src/components/games/arkapong/campaign/mode.js';
import { loadGame } from '../../src/components/games/load.js';
import { GAMES } from '../games.ts';
import { mount } from './mount.js';

const paletteOn = (background, text) => ({
  ...{ accent: '#3df2dc', wall: '#6f86ff', red: '#ff6b8b', orange: '#ffa04d', yellow: '#ffd95e' },
  ...{
    green: '#6ee787',
    blue: '#5cb8ff',
    violet: '#c08bff',
    faint: '#6f86ff22',
    font: 'sans-serif',
  },
  background,
  text,
});

const pixelsOf = (canvas) =>
  new Uint32Array(
    canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer,
  );

/** How far apart two pixels are, in levels of their most different channel as it is stored. */
function distance(a, b) {
  const level = (pixel, shift) =>
    shift === 24 ? pixel >>> 24 : Math.round((((pixel >>> shift) & 255) * (pixel >>> 24)) / 255);
  return a === b
    ? 0
    : Math.max(...[0, 8, 16, 24].map((shift) => Math.abs(level(a, shift) - level(b, shift))));
}

/** A run of frames under one set of options. */
const stretch = (palettes) =>
  fc.record({
    cellPixels: fc.constantFrom(5, 7.3, 11.9),
    palette: fc.constantFrom(...palettes),
    isTurned: fc.boolean(),
    reducedMotion: fc.constantFrom(false, false, true),
    frames: fc.integer({ min: 20, max: 90 }),
    ticksPerFrame: fc.constantFrom(0, 1, 1, 3, 15),
  });

const GROUNDS = {
  opaque: [paletteOn('rgb(10, 13, 34)', '#fff'), paletteOn('rgb(247, 248, 253)', '#000')],
  'see-through': [paletteOn('rgba(0, 0, 0, 0)', '#fff')],
};

for (const { id, fullSetup } of GAMES.filter(({ fillsBox }) => !fillsBox)) {
  test.each(Object.keys(GROUNDS))(
    `${id}: after any run of frames, the %s canvas equals a full repaint`,
    async (ground) => {
      vi.spyOn(console, 'warn').mockImplementation(() => {});
      const { rules, view } = await loadGame(id);
      const seen = new Set();
      const property = fc.property(
        fc.nat(),
        fc.array(stretch(GROUNDS[ground]), { minLength: 6, maxLength: 8 }),
        (seed, stretches) => {
          const canvas = document.createElement('canvas');
          const renderer = view.createRenderer(canvas);
          let state = rules.create({ ...fullSetup, seed });
          let previous = state;
          for (const { cellPixels, frames, ticksPerFrame, ...rest } of stretches) {
            const { columns, rows } = view.summarize(state, 0);
            const [width, height] = (rest.isTurned ? [rows, columns] : [columns, rows]).map(
              (cells) => Math.round(cells * cellPixels),
            );
            const options = { width, height, ...rest };
            let frame;
            for (let count = 1; count <= frames; count++) {
              const events = [];
              for (let tick = 0; tick < ticksPerFrame && !state.over; tick++) {
                // Now and then nobody plays, so that lives are lost too.
                [previous, state] = [
                  state,
                  rules.step(state, seed % 2 ? rules.autopilot(state) : {}),
                ];
                events.push(...state.events);
              }
              events.forEach(({ type }) => seen.add(type));
              frame = { state, previous, blend: count / (frames + 1), events, epoch: 0 };
              renderer.draw(frame, options);
            }
            const piecemeal = pixelsOf(canvas);
            // New options, even equal ones, repaint everything.
            renderer.draw({ ...frame, events: [] }, { ...options });
            // The browser rounds a faded sprite's pixels by where in a row the copy starts.
            expect(
              pixelsOf(canvas).filter((pixel, at) => distance(pixel, piecemeal[at]) > 1).length,
            ).toBe(0);
            expect(new Set(piecemeal).size).toBeGreaterThan(20);
          }
        },
      );
      fc.assert(property, { seed: 1, numRuns: 6, endOnFailure: true });
      expect(seen).toContain('lifeLost');
    },
  );
}

test('a frame repaints a small part of the canvas, and one with no change none', async () => {
  const { rules, view } = await loadGame('maze-chase');
  const canvas = document.createElement('canvas');
  const renderer = view.createRenderer(canvas);
  const options = { width: 420, height: 540, palette: GROUNDS.opaque[0], reducedMotion: true };
  const draw = (state) =>
    renderer.draw({ state, previous: state, blend: 1, events: [], epoch: 0 }, options);
  let state = rules.create({ seed: 1 });
  while (state.tick < 200) draw((state = rules.step(state, rules.autopilot(state))));

  const context = canvas.getContext('2d');
  const [drawImage, clipRect] = [vi.spyOn(context, 'drawImage'), vi.spyOn(context, 'rect')];
  draw(state);
  expect(drawImage).not.toHaveBeenCalled();
  draw(rules.step(state, rules.autopilot(state)));
  const pixels = clipRect.mock.calls.reduce((sum, [, , width, height]) => sum + width * height, 0);
  expect(pixels).toBeGreaterThan(0);
  expect(pixels).toBeLessThan(420 * 540 * 0.25);
});

test.each([
  ['dots', 'maze-chase', (state) => state.tiles.join('').split('.').length],
  ['bricks', 'campaign', (state) => state.bricks.length],
])('%s that have gone leave the picture as a new renderer draws it', async (_, id, countOf) => {
  const { rules, view } = id === 'campaign' ? campaign : await loadGame(id);
  const options = { width: 480, height: 540, palette: GROUNDS.opaque[0], reducedMotion: true };
  function pictureAfter(states) {
    const canvas = document.createElement('canvas');
    const renderer = view.createRenderer(canvas);
    for (const state of states)
      renderer.draw({ state, previous: state, blend: 1, events: [], epoch: 0 }, options);
    return pixelsOf(canvas);
  }
  const states = [rules.create({ seed: 1 })];
  while (countOf(states.at(-1)) > countOf(states[0]) - 3)
    states.push(rules.step(states.at(-1), rules.autopilot(states.at(-1))));

  const fresh = pictureAfter(states.slice(-1));
  const differences = (picture) => picture.filter((pixel, at) => distance(pixel, fresh[at]) > 1);
  expect(differences(pictureAfter(states))).toHaveLength(0);
  expect(differences(pictureAfter(states.slice(0, 1))).length).toBeGreaterThan(100);
});

test('the canvas is opaque, unless the site’s background is see-through', async () => {
  const game = await mount();
  const cornerAlpha = () => pixelsOf(game.root.querySelector('canvas'))[100] >>> 24;
  const hasAlpha = () =>
    game.root.querySelector('canvas[width]').getContext('2d').getContextAttributes().alpha;
  await expect.poll(hasAlpha).toBe(false);
  game.setProps({ style: { '--arkapong-background': 'transparent' } });
  await expect.poll(hasAlpha).toBe(true);
  expect(cornerAlpha()).toBeLessThan(64);
});
