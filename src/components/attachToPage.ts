import { attachKeyboard } from '../devices/keyboard.js';
import { listen, stopAll, type Stop } from '../devices/listen.js';
import { watchFocus, watchMedia, watchOnScreen } from '../devices/page.js';
import { attachGamepads } from './attachGamepads.js';
import { attachSound } from './attachSound.js';
import { commandFor } from './commands.js';
import type { GameSession } from './definition.js';
import { keepFocus } from './keepFocus.js';

/** Connects a game to the player's devices and to the page around its root element. */
export function attachToPage(session: GameSession, root: HTMLElement): Stop {
  const { store, game, notePage } = session;
  return stopAll(
    watchMedia('(prefers-reduced-motion: reduce)', (prefersReducedMotion) =>
      notePage({ prefersReducedMotion }),
    ),
    watchMedia('(pointer: coarse)', (isCoarse) =>
      notePage({ device: isCoarse ? 'touch' : 'keys' }),
    ),
    watchOnScreen(root, (onScreen) => notePage({ onScreen })),
    watchFocus(root, (focused) => notePage({ focused })),
    attachKeyboard(root, session.inputs, {
      keys: () => store.getState().settings.keys,
      isPlaying: () => store.getState().status === 'playing',
      command: (name) => commandFor(session, name),
      shortcut: (code) => (store.getState().sheet ? undefined : game.shortcut?.(code, session)),
    }),
    attachGamepads(session, root),
    attachSound(session, root),
    listen(root, {
      keydown({ target }) {
        // A phone's own keyboard, typing a nickname, is still touch.
        if (!(target as Element).matches('input')) notePage({ device: 'keys' });
      },
      pointerdown: ({ pointerType }) =>
        notePage({ device: pointerType === 'mouse' ? 'keys' : 'touch' }),
    }),
    keepFocus(session, root),
  );
}
