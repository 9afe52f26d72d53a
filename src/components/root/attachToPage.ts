import { containFieldEvents } from '../../devices/fields.js';
import { watchFocus } from '../../devices/focus.js';
import { attachKeyboard } from '../../devices/keyboard.js';
import { watchKeyLetters } from '../../devices/keyLetters.js';
import { combineCleanups, listen, type Cleanup } from '../../devices/listen.js';
import { watchFullscreen, watchMedia, watchOnScreen } from '../../devices/page.js';
import { isShallowEqual } from '../../store/isShallowEqual.js';
import type { Shell } from '../../store/shell/shell.js';
import { isSteering } from '../../store/shell/state.js';
import { guardScreens } from './guardScreens.js';
import { cooperateWithModals } from './hostModal.js';
import type { InputHandlers } from './hotkeys.js';
import { keepFocus } from './keepFocus.js';
import { withQuestionKeys } from './questionKeys.js';
import { withDevices } from './withDevices.js';

function watchPage({ store, setPage }: Shell, root: HTMLElement): Cleanup {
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

/** Connects a shell to the player's devices and to the page around its root element. */
export function attachToPage(shell: Shell, root: HTMLElement, given: InputHandlers): Cleanup {
  const { store } = shell;
  const handlers = withQuestionKeys(shell, root, given);
  return combineCleanups(
    watchPage(shell, root),
    guardScreens(shell, root),
    cooperateWithModals(shell, root),
    containFieldEvents(root),
    attachKeyboard(root, shell.inputs, {
      keys: () => store.getState().settings.keys,
      isPlaying: () => isSteering(store.getState()),
      ...handlers,
    }),
    withDevices(shell, root, ({ attachGamepads }) => attachGamepads(shell, root, handlers)),
    keepFocus(shell, root),
  );
}
