import { attachKeyboard } from '../devices/keyboard.js';
import type { Command } from '../devices/keys.js';
import { listen, stopAll, type Stop } from '../devices/listen.js';
import { focusedIn, watchFocus, watchMedia, watchOnScreen } from '../devices/page.js';
import type { GameSession } from './definition.js';

function commandFor(session: GameSession, name: Command): (() => void) | undefined {
  const { status, error } = session.store.getState();
  if (error) return;
  if (name !== 'pause') {
    const isInDialog = status === 'paused' || status === 'over';
    return isInDialog || session.game.quitsInPlay ? session[name] : undefined;
  }
  if (status === 'playing') return session.pause;
  if (status === 'paused') return session.resume;
}

/** Connects a game to the keyboard and to the page around its root element. */
export function attachToPage(session: GameSession, root: HTMLElement): Stop {
  const { store, game, notePage } = session;
  return stopAll(
    watchMedia('(prefers-reduced-motion: reduce)', (prefersReducedMotion) =>
      notePage({ prefersReducedMotion }),
    ),
    watchOnScreen(root, (onScreen) => notePage({ onScreen })),
    watchFocus(root, (focused) => notePage({ focused })),
    attachKeyboard(root, session.inputs, {
      keys: () => store.getState().config.keys,
      isPlaying: () => store.getState().status === 'playing',
      command: (name) => commandFor(session, name),
      shortcut: (code) => game.shortcut?.(code, session),
    }),
    listen(root, {
      // iOS moves the focus on a tap only where it sees a listener for one.
      click({ target }) {
        if (!focusedIn(root) && !(target as Element).closest('button')) session.focus();
      },
    }),
    store.subscribe((play, before) => {
      // A screen that is about to close would drop the focus on the page's body.
      if (play.status !== before.status && focusedIn(root)?.closest('.akp-screen')) session.focus();
    }),
  );
}
