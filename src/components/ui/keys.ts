/** Which keys are in force in a shell. */
import { withoutActions, type KeyMap } from '../../devices/keys.js';
import type { Shell } from '../../store/shell/shell.js';
import type { GameContext } from '../definition.js';

/** The keys of the mode on show, but for those of what the site hides. The picker, which has no game, has all its own. */
export function keysOfMode(shell: Shell): KeyMap {
  const { settings, config } = shell.store.getState();
  const keys = withoutActions(settings.keys, config.hide);
  return (shell as Partial<GameContext>).game?.input.keysOfMode?.(keys) ?? keys;
}

/** Without the keys that only steer in a turned arena, which would hide hotkeys on some layouts. */
export function keysInForce(shell: GameContext): KeyMap {
  const { isTurned } = shell.store.getState();
  return withoutActions(keysOfMode(shell), isTurned ? [] : (shell.game.input.turnedActions ?? []));
}
