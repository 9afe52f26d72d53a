import { containFieldEvents } from '../../devices/fields.js';
import { watchFocus } from '../../devices/focus.js';
import { attachKeyboard } from '../../devices/keyboard.js';
import { watchKeyLetters } from '../../devices/keyLetters.js';
import { combineCleanups, listen, type Cleanup } from '../../devices/listen.js';
import { watchFullscreen, watchMedia, watchOnScreen } from '../../devices/page.js';
import { isShallowEqual } from '../../store/isShallowEqual.js';
import type { Embed } from '../../store/session/embed.js';
import { isSteering } from '../../store/session/state.js';
import { attachGamepads } from './attachGamepads.js';
import { guardScreens } from './guardScreens.js';
import { cooperateWithModals } from './hostModal.js';
import type { InputHandlers } from './hotkeys.js';
import { keepFocus } from './keepFocus.js';
import { withQuestionKeys } from './questionKeys.js';

function watchPage({ store, setPage }: Embed, root: HTMLElement): Cleanup {
  return combineCleanups(
    watchMedia(root, '(prefers-reduced-motion: reduce)', (prefersReducedMotion) =>
      setPage({ prefersReducedMotion }),
    ),
    watchMedia(root, '(pointer: coarse)', (isCoarse) =>
      setPage({ device: isCoarse ? 'touch' : 'keys' }),
    ),
    watchMedia(root, '(orientation: portrait)', (isPortrait) => setPage({ isPortrait })),
    watchFullscreen(root, (isFullscreen) => setPage({ isFullscreen })),
    watchOnScreen(root, (onScreen) => setPage({ onScreen })),
    watchFocus(root, setPage),
    watchKeyLetters(root, (learnt) => {
      const known = store.getState().keyLetters;
      const keyLetters = { ...known, ...learnt };
      if (!isShallowEqual(keyLetters, known)) setPage({ keyLetters });
    }),
    listen(root, {
      keydown({ target }) {
        // A phone's own keyboard, typing a nickname, is still touch.
        if (!(target as Element).matches('input')) setPage({ device: 'keys' });
      },
      pointerdown: ({ pointerType }) =>
        setPage({ device: pointerType === 'mouse' ? 'keys' : 'touch' }),
    }),
  );
}

/** Connects an embed to the player's devices and to the page around its root element. */
export function attachToPage(embed: Embed, root: HTMLElement, given: InputHandlers): Cleanup {
  const { store } = embed;
  const handlers = withQuestionKeys(embed, root, given);
  return combineCleanups(
    watchPage(embed, root),
    guardScreens(embed, root),
    cooperateWithModals(embed, root),
    containFieldEvents(root),
    attachKeyboard(root, embed.inputs, {
      keys: () => store.getState().settings.keys,
      isPlaying: () => isSteering(store.getState()),
      ...handlers,
    }),
    attachGamepads(embed, root, handlers),
    keepFocus(embed, root),
  );
}
