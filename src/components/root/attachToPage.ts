import { attachKeyboard } from '../../devices/keyboard.js';
import { combineCleanups, listen, type Cleanup } from '../../devices/listen.js';
import { watchFocus, watchMedia, watchOnScreen } from '../../devices/page.js';
import type { Embed } from '../../store/session/embed.js';
import { attachGamepads } from './attachGamepads.js';
import type { InputHandlers } from './hotkeys.js';
import { keepFocus } from './keepFocus.js';

/** Connects an embed to the player's devices and to the page around its root element. */
export function attachToPage(embed: Embed, root: HTMLElement, handlers: InputHandlers): Cleanup {
  const { store, setPage } = embed;
  return combineCleanups(
    watchMedia('(prefers-reduced-motion: reduce)', (prefersReducedMotion) =>
      setPage({ prefersReducedMotion }),
    ),
    watchMedia('(pointer: coarse)', (isCoarse) => setPage({ device: isCoarse ? 'touch' : 'keys' })),
    watchMedia('(orientation: portrait)', (isPortrait) => setPage({ isPortrait })),
    watchOnScreen(root, (onScreen) => setPage({ onScreen })),
    watchFocus(root, (focused) => setPage({ focused })),
    attachKeyboard(root, embed.inputs, {
      keys: () => store.getState().settings.keys,
      ...handlers,
      isPlaying: () => store.getState().status === 'playing',
    }),
    attachGamepads(embed, root, handlers),
    listen(root, {
      keydown({ target }) {
        // A phone's own keyboard, typing a nickname, is still touch.
        if (!(target as Element).matches('input')) setPage({ device: 'keys' });
      },
      pointerdown: ({ pointerType }) =>
        setPage({ device: pointerType === 'mouse' ? 'keys' : 'touch' }),
    }),
    keepFocus(embed, root),
  );
}
