import { act, renderHook } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { checkConfig } from '../../src/store/config/config.js';
import { createGameShell } from '../../src/store/session/createGameShell.js';
import { useGameLoop } from '../../src/store/hooks/useGameLoop.js';
import { stage } from '../../stories/Stage.js';
import { framesAskedFor, runFrames, runUntil, TICK_MS } from './frames.js';

const count = ({ tick }) => ({ tick: tick + 1, over: false, events: [{ type: `${tick + 1}` }] });

/** Loops a game that only counts its ticks. The first frame, which sets the clock, is tick 1. */
function loop(step = count) {
  const game = {
    id: 'counter',
    rules: {
      create: () => ({ tick: 0, over: false, events: [] }),
      step,
      autopilot: () => ({}),
      codec: { pack: () => [], unpack: () => ({}) },
      outcome: () => ({ score: 0, won: false }),
    },
    input: { keys: {}, createControls: () => ({ read: () => ({}) }) },
    view: { summarize: () => ({ score: 0, lives: 1 }) },
    scoring: { entry: () => null },
  };
  const config = checkConfig({ keys: {}, messages: {}, modes: ['classic'] }, {});
  const shell = createGameShell(game, config);
  shell.configure(config);
  shell.root.current = document.body;
  stage(shell, {});
  const { unmount } = renderHook(() => useGameLoop(shell));
  runFrames(1);
  const frame = shell.frames.getState;
  return {
    shell,
    unmount,
    frame,
    stored: shell.store.getState,
    tick: () => frame().state.tick,
  };
}

test.each([20, 30, 60, 75, 144, 240])(
  'a second is 60 whole ticks at %i frames a second',
  (rate) => {
    const { tick, frame } = loop();
    for (let count = 0; count < rate; count++) {
      runFrames(1, 1000 / rate);
      expect(frame().blend).toBeGreaterThanOrEqual(0);
      expect(frame().blend).toBeLessThan(1);
    }
    expect(tick()).toBe(61);
  },
);

test('a jittery 60 Hz screen gets one tick in every frame', () => {
  const { tick } = loop();
  [2, -3, 1, -2, 3, -1].forEach((jitterMs, index) => {
    runFrames(1, TICK_MS + jitterMs);
    expect(tick()).toBe(index + 2);
  });
});

test('a stall costs a quarter of a second of catching up, and leaves no debt', () => {
  const { tick } = loop();
  runFrames(1, 10_000);
  expect(tick()).toBe(16);
  runFrames(1);
  expect(tick()).toBe(17);
});

test('one frame is published for each animation frame, with each tick’s events once', () => {
  const { shell } = loop();
  const heard = vi.fn(({ events }) => events.map(({ type }) => type).join());
  shell.frames.subscribe(heard);
  for (const ticks of [3, 0.1, 2]) runFrames(1, ticks * TICK_MS);
  expect(heard.mock.results.map(({ value }) => value)).toEqual(['2,3,4', '', '5,6']);
});

test('no frames are asked for in a pause, and its time is not made up', () => {
  const { shell, tick } = loop();
  act(() => shell.pause());
  expect(framesAskedFor()).toBe(0);
  runFrames(1, 5000);
  act(() => shell.resume());
  runUntil(() => tick() > 1);
  expect(tick()).toBe(2);
});

test('no frames are asked for after unmounting', () => {
  const { unmount } = loop();
  expect(framesAskedFor()).toBe(1);
  unmount();
  expect(framesAskedFor()).toBe(0);
});

test('catching up stops at the tick that ends the game', () => {
  const { stored, tick } = loop((state) => ({ ...count(state), over: state.tick === 3 }));
  runFrames(1, 10 * TICK_MS);
  expect([stored().status, tick(), framesAskedFor()]).toEqual(['over', 4, 0]);
});

test('rules that throw stop the loop and leave their error', () => {
  const { stored } = loop(() => {
    throw new Error('Broken rule');
  });
  expect([stored().error.message, framesAskedFor()]).toEqual(['Broken rule', 0]);
});
