import { Profiler } from 'react';
import { expect, test, vi } from 'vitest';
import { runsOf } from '../../src/components/arena/textGrid.js';
import { runFrames } from './frames.js';
import { mount } from './mount.js';

// A row calls runsOf once each time it renders.
vi.mock('../../src/components/arena/textGrid.js', { spy: true });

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
  game.reach('playing');
  expect(rows()).toHaveLength(27);
  const counts = new Set();
  for (let frame = 0; frame < 90; frame++) {
    const before = rows();
    runsOf.mockClear();
    runFrames(1);
    const changed = rows().filter((row, index) => row !== before[index]).length;
    expect(runsOf).toHaveBeenCalledTimes(changed);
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
  expect(game.root.querySelector('.akp-text')).toHaveTextContent('O');
  expect(game.state()).toBe(state);
});
