/** A game that is far off screen, and an autopilot that nobody watches, cost nothing. */
import { act, render, waitFor } from '@testing-library/react';
import user from '@testing-library/user-event';
import { createRef, StrictMode, useEffect } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { arkapong } from '../../src/engine.js';
import { Arkapong, ArenaGrid, useGame } from '../../src/index.js';
import { MazeChase } from '../../src/maze-chase.js';
import { framesAskedFor, runFrames, runUntil } from './frames.js';
import { mount } from './mount.js';

function mountFarBelow(props = {}) {
  const ref = createRef();
  const reads = vi.spyOn(Storage.prototype, 'getItem');
  const page = (more) => (
    <StrictMode>
      <input aria-label="Before" />
      <div style={{ height: '500vh' }} />
      <Arkapong ref={ref} seed={7} {...props} {...more} />
    </StrictMode>
  );
  scrollTo(0, 0);
  const { container, rerender, getByLabelText } = render(page());
  const root = container.querySelector('[data-game]');
  return {
    ref,
    root,
    before: getByLabelText('Before'),
    setProps: (more) => rerender(page(more)),
    work: () => ({
      reads: reads.mock.calls.length,
      canvases: root.querySelectorAll('canvas').length,
      frames: framesAskedFor(),
    }),
    isAwake: () => !!root.querySelector('canvas'),
  };
}

describe('a game far off screen', () => {
  test('does nothing until it comes near, and then has the same box and the latest props', async () => {
    const game = mountFarBelow();
    const { offsetHeight } = game.root;
    game.setProps({ theme: 'light', storageKey: 'other' });
    expect(game.work()).toEqual({ reads: 0, canvases: 0, frames: 0 });
    game.root.scrollIntoView();
    await waitFor(() => expect(game.work().frames).toBe(1));
    expect(game.root.dataset.akpTheme).toBe('light');
    expect(game.root.offsetHeight).toBe(offsetHeight);
  });

  test('is woken by any use of its ref, before that use', () => {
    const game = mountFarBelow();
    act(() => expect(game.ref.current.getState()).toEqual(arkapong.create({ seed: 7 })));
    expect(game.isAwake()).toBe(true);
  });

  test('is woken by an action of useGame, but not by reading it', () => {
    function Starter({ starts }) {
      const { start } = useGame(({ start, score, getState }) => ({
        start,
        score,
        tick: getState().tick,
      }));
      useEffect(() => void (starts && start()), [starts, start]);
      return <ArenaGrid />;
    }
    const game = mountFarBelow({ children: <Starter /> });
    expect(game.isAwake()).toBe(false);
    game.setProps({ children: <Starter starts /> });
    expect(game.root.dataset.status).toBe('playing');
  });

  test('is woken by a room', () => {
    vi.stubGlobal('fetch', () => new Promise(() => {}));
    expect(mountFarBelow({ server: '/scores', room: 'not a code' }).isAwake()).toBe(true);
  });

  test('is awake in a browser with no IntersectionObserver', () => {
    vi.stubGlobal('IntersectionObserver', undefined);
    expect(mountFarBelow().isAwake()).toBe(true);
  });

  test('reports a prop that turns bad', () => {
    const onError = vi.fn();
    mountFarBelow({ onError }).setProps({ theme: 'sepia' });
    expect(onError).toHaveBeenCalledOnce();
  });

  test('is not started by a Tab on its way past', async () => {
    const game = mountFarBelow();
    await user.click(game.before);
    await user.tab();
    game.root.scrollIntoView();
    await waitFor(() => expect(game.work().frames).toBe(1));
    expect(game.root).toHaveFocus();
    expect(game.root.dataset.status).toBe('ready');
  });
});

describe('the autopilot', () => {
  const playSeconds = (seconds) => runFrames(seconds * 4, 250);

  test.each([1, 2, 3, 4, 5])(
    'rests after 20 s with a ball in mid-flight, on seed %i',
    async (seed) => {
      const game = await mount({ autoStart: true, seed });
      runFrames(19 * 60);
      expect(framesAskedFor()).toBe(1);
      runFrames(7 * 60);
      expect(framesAskedFor()).toBe(0);
      const { balls, columns } = game.state();
      expect(balls[0].x / columns).toBeCloseTo(0.7, 0.6);
    },
  );

  test('goes on while hovered, and rests again 20 s after that', async () => {
    const game = await mount({ autoStart: true });
    runUntil(() => framesAskedFor() === 0, 250);
    await user.hover(game.root);
    playSeconds(40);
    await user.unhover(game.root);
    playSeconds(19);
    expect(framesAskedFor()).toBe(1);
    playSeconds(8);
    expect(framesAskedFor()).toBe(0);
  });

  test('gives way to a player who comes while it rests', async () => {
    const game = await mount({ autoStart: true });
    runUntil(() => framesAskedFor() === 0, 250);
    game.call('focus');
    runFrames(4);
    expect([game.status(), game.state().tick]).toEqual(['playing', 4]);
  });

  test('of Maze Chase rests in the middle of a chase', async () => {
    const ref = createRef();
    render(<MazeChase ref={ref} autoStart seed={3} />);
    await waitFor(() => expect(framesAskedFor()).toBe(1));
    playSeconds(27);
    expect([framesAskedFor(), ref.current.getState().phase]).toEqual([0, 'play']);
  });

  test('never rests for a site’s controller', async () => {
    const game = await mount({ autoStart: true, controller: arkapong.autopilot });
    playSeconds(40);
    expect([game.status(), framesAskedFor()]).toEqual(['playing', 1]);
  });
});
