import { expect } from 'vitest';
import { checkGameProps } from '../../src/components/root/useConfig.js';
import { createSession } from '../../src/store/session/session.js';

/** A session as if mounted, on screen and with the focus. It needs no DOM. */
export function mountSession(game, props = {}, profile = undefined) {
  const config = checkGameProps(game, { seed: 7, storageKey: null, autoStart: false, ...props });
  const session = createSession(game, config);
  session.configure(config);
  profile?.store.subscribe(session.setProfile);
  profile?.watch()();
  session.setPage({ onScreen: true, focused: true });
  return session;
}

export const stateOf = (session) => session.frames.getState().state;

/** Plays with a key held, past any countdown. */
export function play(session, ticks, action = 'left') {
  session.inputs.held.set('key', action);
  if (session.store.getState().countdown) session.advance(90, 0);
  session.advance(ticks, 0);
  session.inputs.held.clear();
}

/** Plays Arkapong as the autopilot would, through the mouse. It stops if the game does. */
export function playUntil(session, isDone) {
  while (!isDone(stateOf(session)) && session.store.getState().status === 'playing') {
    const { aimY = 13 } = session.game.rules.autopilot(stateOf(session));
    session.inputs.pointer = { x: 0.5, y: aimY / 27, aspect: 1.8, isInside: true };
    session.advance(1, 0);
  }
  session.inputs.pointer = null;
}

/** Presses a button of the question on show, by the name of its message. */
export function answer(session, name) {
  const { answers } = session.store.getState().question;
  session.ask(null);
  answers[name]();
}

/** Waits until what is being opened is open, or has failed. */
export const opened = (session) =>
  expect
    .poll(() => session.store.getState().opening, { interval: 2, timeout: 20_000 })
    .toSatisfy((opening) => !opening || !!opening.failure);
