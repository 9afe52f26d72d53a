import { checkGameProps } from '../../src/components/root/useConfig.js';
import { createSession } from '../../src/store/session/session.js';

/** A session as if mounted, on screen and with the focus. It needs no DOM. */
export function mountSession(game, props = {}) {
  const config = checkGameProps(game, { seed: 7, storageKey: null, autoStart: false, ...props });
  const session = createSession(game, config);
  session.configure(config);
  session.setPage({ onScreen: true, focused: true });
  return session;
}

export const stateOf = (session) => session.frames.getState().state;
