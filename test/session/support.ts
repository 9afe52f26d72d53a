import { expect } from 'vitest';
import { PRESET } from '../../src/components/games/preset.js';
import { shellFor } from '../../src/components/root/shellFor.js';
import { checkGameProps } from '../../src/components/root/useConfig.js';
import { viewerStoreOf } from '../../src/features/replays/viewer.js';
import { saverOf } from '../../src/features/saves/saver.js';
import { profileOf } from '../../src/features/scores/profile.js';
import { fetchRest } from '../../src/store/features/install.js';
import { offerOf } from '../../src/store/session/state.js';
import { watchStorage } from '../../src/store/shell/shell.js';

await fetchRest(PRESET);

/** Gives a shell its features without joining the profile that all shells with no key share. */
function readEmptyStorage(shell) {
  const { window } = globalThis;
  globalThis.window ??= new EventTarget();
  watchStorage(shell, 'empty')();
  if (!window) delete globalThis.window;
}

/** A shell as if mounted, on screen and with the focus. It needs no DOM. */
export function mountShell(game, props = {}) {
  const config = checkGameProps(game, { seed: 7, storageKey: null, autoStart: false, ...props });
  const shell = shellFor(game, config);
  shell.configure(config);
  if (config.storageKey) shell.stopWatching = watchStorage(shell, config.storageKey);
  else readEmptyStorage(shell);
  shell.setPage({ onScreen: true, focused: true });
  return shell;
}

/** The shell's state, with that of its saves, its viewer and its player's profile. */
export const stored = (shell) => ({
  ...shell.store.getState(),
  ...saverOf(shell).store.getState(),
  ...viewerStoreOf(shell).getState(),
  profile: profileOf(shell).store.getState(),
});

export const stateOf = (shell) => shell.frames.getState().state;

/** Plays with a key held, past any countdown. */
export function play(shell, ticks, action = 'left') {
  shell.inputs.held.set('key', action);
  if (shell.store.getState().countdown) shell.advance(90, 0);
  shell.advance(ticks, 0);
  shell.inputs.held.clear();
}

/** Plays Arkapong as the autopilot would, through the mouse. It stops if the game does. */
export function playUntil(shell, isDone) {
  while (!isDone(stateOf(shell)) && shell.store.getState().status === 'playing') {
    const { aimY = 13 } = shell.game.rules.autopilot(stateOf(shell));
    shell.inputs.pointer = { x: 0.5, y: aimY / 27, aspect: 1.8, isInside: true };
    shell.advance(1, 0);
  }
  shell.inputs.pointer = null;
}

/** Presses a button of the question on show, by the name of its message. */
export function answer(shell, name) {
  const { answers } = shell.store.getState().question;
  shell.ask(null);
  answers[name]();
}

/** Waits until what is being opened is open, or has failed. */
export const opened = (shell) =>
  expect
    .poll(() => shell.store.getState().loading, { interval: 2, timeout: 20_000 })
    .toSatisfy((loading) => !loading || !!loading.failure);

/** The saved game that the title screen leads with. */
export const offeredSave = (shell) => offerOf(shell.store.getState()) && stored(shell).save;
