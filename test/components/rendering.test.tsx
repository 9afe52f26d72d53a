import { waitFor } from '@testing-library/react';
import { Profiler } from 'react';
import { expect, test, vi } from 'vitest';
import { addEventEffects } from '../../src/components/games/arkapong/eventEffects.js';
import { spansOf } from '../../src/components/render/textGrid.js';
import { useGameStore } from '../../src/store/hooks/context.js';
import { runFrames, runUntil } from './frames.js';
import { mount, mountParts } from './mount.js';

// A row calls spansOf once each time it renders.
vi.mock('../../src/components/render/textGrid.js', { spy: true });
vi.mock('../../src/components/games/arkapong/eventEffects.js', { spy: true });

async function profiled(props) {
  const onRender = vi.fn();
  const wrapper = ({ children }) => (
    <Profiler id="game" onRender={onRender}>
      {children}
    </Profiler>
  );
  const game = await mount({ defaultOptions: { pointsBlocks: true }, ...props }, wrapper);
  function commitsInNextFrame() {
    onRender.mockClear();
    runFrames(1);
    return onRender.mock.calls.length;
  }
  return { game, commitsInNextFrame };
}

test('React commits only in frames that change a shown value', async () => {
  const { game, commitsInNextFrame } = await profiled();
  const shown = () => `${game.state().score} ${game.state().lives}`;
  game.reach('playing');
  let changes = 0;
  for (let frame = 0; frame < 300; frame++) {
    const before = shown();
    const commits = commitsInNextFrame();
    expect(commits).toBe(shown() === before ? 0 : 1);
    changes += commits;
  }
  expect(changes).toBeGreaterThan(0);
});

test('React never commits while the autopilot plays', async () => {
  const { game, commitsInNextFrame } = await profiled({ autoStart: true });
  for (let frame = 0; frame < 200; frame++) expect(commitsInNextFrame()).toBe(0);
  expect(game.state().tick).toBe(200);
});

test('the terminal theme renders only the rows that changed', async () => {
  const game = await mount({ theme: 'terminal', defaultOptions: { pointsBlocks: true } });
  const rows = () => [...game.root.querySelectorAll('.akp-text-row')].map((row) => row.innerHTML);
  await waitFor(() => expect(rows()).toHaveLength(27), { timeout: 20_000 });
  game.reach('playing');
  const counts = new Set();
  for (let frame = 0; frame < 90; frame++) {
    const before = rows();
    spansOf.mockClear();
    runFrames(1);
    const changed = rows().filter((row, index) => row !== before[index]).length;
    expect(spansOf).toHaveBeenCalledTimes(changed);
    counts.add(changed);
  }
  expect([...counts]).toEqual(expect.arrayContaining([0, 1, 2]));
});

test('a change of theme swaps the canvas for characters, and leaves the game as it was', async () => {
  const game = await mount();
  game.reach('playing');
  runFrames(5);
  const state = game.state();
  game.setProps({ theme: 'terminal' });
  expect(game.root.querySelector('canvas')).toBeNull();
  await waitFor(() => expect(game.root.querySelector('.akp-text')).toHaveTextContent('O'), {
    timeout: 20_000,
  });
  expect(game.state()).toBe(state);
});

test('selectors rest in the frames that change nothing outside the arena', async () => {
  const select = vi.fn((state) => state.summary.score);
  const Watcher = () => useGameStore(select);
  const game = await mountParts(<Watcher />);
  game.reach('playing');
  runFrames(1);
  select.mockClear();
  runFrames(20);
  expect([game.state().tick, select.mock.calls.length]).toEqual([21, 0]);
  runUntil(() => game.state().score > 0);
  expect(game.root.firstChild.textContent).toBe(String(game.state().score));
});

test('the wind’s badge follows the wind, in the autopilot’s show too', async () => {
  const game = await mount({ autoStart: true, defaultOptions: { windBlock: true } });
  runUntil(() => game.state().wind !== 'none', 250);
  expect(game.root.querySelector('.akp-badge[data-solid]').ariaLabel).toBe('Wind to the left');
  expect(game.root.querySelector('[data-stat=score] .akp-value').textContent).toBe('0');
});

test('a hit flashes once, though a callback and then a key change the options', async () => {
  const onScoreChange = () => game.ref.current.setOptions({ curvedPaddles: true });
  const game = await mount({ onScoreChange });
  game.reach('playing');
  addEventEffects.mockClear();
  runUntil(() => game.state().score > 0);
  game.call('setOptions', { curvedPaddles: false });
  expect(addEventEffects.mock.calls.filter(([, { type }]) => type === 'paddleHit')).toHaveLength(1);
});
