import { isHotkey, keyLabel } from '../../devices/keys.js';
import { useShellState } from '../../store/hooks/context.js';

/** Names an action's key as the player knows it: in their language, and by their keyboard's letter. */
export function useKeyLabel(): (action: string, code: string | undefined) => string {
  const messages = useShellState((state) => state.config.messages);
  const letters = useShellState((state) => state.keyLetters);
  // A hotkey's code stands for a letter already, wherever on the keyboard that is.
  return (action, code = '') =>
    messages[`key.${code}`] ??
    ((!isHotkey(action) || !code.startsWith('Key')) && Object.hasOwn(letters, code)
      ? (letters[code] as string)
      : keyLabel(code));
}
