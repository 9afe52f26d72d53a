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

/** Waits until what is being opened is open, or has failed. */
export const opened = (session) =>
  expect
    .poll(() => session.store.getState().opening, { interval: 2, timeout: 20_000 })
    .toSatisfy((opening) => !opening || !!opening.failure);
