import { act, render, screen, waitFor, within } from '@testing-library/react';
import { createRef, Fragment } from 'react';
import { useGameShell } from '../../src/components/ui/useGameShell.js';
import { expect } from 'vitest';
import { Arkapong } from '../../src/index.js';
import { replaceState, stage } from '../../stories/Stage.js';
import { runUntil } from './frames.js';

/** Observers report in the order they were made, so by now the game has heard too. */
const seenOnScreen = (element) =>
  new Promise((resolve) => {
    const observer = new IntersectionObserver(() => resolve(observer.disconnect()));
    observer.observe(element);
  });

/** Skips the moment after a game's end, in which its result takes no input. */
const passGuard = (root) => root.removeAttribute('data-akp-guarded');

/** A game on its title screen, unless the props say otherwise. */
export async function mount(props = {}, wrapper = Fragment) {
  const ref = createRef();
  const element = (more) => <Arkapong ref={ref} seed={7} autoStart={false} {...props} {...more} />;
  const { container, rerender, unmount } = render(element(), { wrapper });
  const root = container.querySelector('[data-game]');
  await act(() => seenOnScreen(root));

  const game = {
    ref,
    root,
    unmount,
    setProps: (more) => rerender(element(more)),
    status: () => root.dataset.status,
    state: () => ref.current.getState(),
    optionsOn: () => Object.keys(ref.current.options).filter((name) => ref.current.options[name]),
    call: (action, ...values) => act(() => ref.current[action](...values)),
    /** Nobody moves the paddle, so the lives run out. */
    lose() {
      runUntil(() => game.status() === 'over', 250);
      passGuard(root);
    },
    /** From the title screen, with the keyboard. */
    reach(status) {
      game.call('focus');
      if (status !== 'ready') game.call('start');
      if (status === 'paused') game.call('pause');
      if (status === 'over') game.lose();
    },
  };
  return game;
}

/** A game that holds only `children`, with its shell laid open. */
export async function mountParts(children, props = {}) {
  let shell;
  function Probe() {
    shell = useGameShell();
    return children;
  }
  const game = await mount({ ...props, children: <Probe /> });
  return {
    ...game,
    shell,
    stage: (scene) => act(() => stage(shell, scene)),
    edit: (fields) => act(() => replaceState(shell, { ...game.state(), ...fields })),
  };
}

export const button = (name, inside = document.body) =>
  within(inside).getByRole('button', { name });

export const dialog = (name) => screen.queryByRole('dialog', { name });

/** Waits for the content of the sheet on show, which is fetched when first wanted. */
export const sheetLoaded = () =>
  waitFor(() => expect(screen.getByRole('region').querySelector('[aria-busy]')).toBeNull(), {
    timeout: 20_000,
  });
