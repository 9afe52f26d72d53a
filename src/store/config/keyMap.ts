import { DIRECTIONS, HOTKEYS, type KeyMap } from '../../devices/keys.js';
import { checkFields, refuse } from '../../game/core/check.js';

/** The longest real code has under 30 characters. */
const isKeyCode = (code: unknown): boolean =>
  typeof code === 'string' && /^[A-Z]\w{1,39}$/.test(code);

/** A game's default keys with the `keys` prop applied. Throws on a bad prop. */
export function checkKeys(gameKeys: KeyMap, keys: unknown): KeyMap {
  const defaults: KeyMap = { ...gameKeys, ...HOTKEYS };
  // A direction that this game lacks is no error: one map can serve every game.
  const actions = [...new Set([...DIRECTIONS, ...Object.keys(defaults)])];
  const chosen = checkFields('keys', keys, actions).map(([action, codes]) =>
    Array.isArray(codes) && codes.every(isKeyCode)
      ? ([action, codes] as [string, string[]])
      : refuse(
          `keys.${action}`,
          codes,
          'a list of key codes such as ["KeyW", "ArrowUp"], of up to 40 characters each',
        ),
  );
  return rebind(defaults, Object.fromEntries(chosen));
}

/** Gives actions new keys, taking those keys from any other action that had them. */
export function rebind(keys: KeyMap, changes: KeyMap): KeyMap {
  const taken = new Set(Object.keys(keys).flatMap((action) => changes[action] ?? []));
  return Object.fromEntries(
    Object.entries(keys).map(([action, codes]) => [
      action,
      changes[action] ?? codes.filter((code) => !taken.has(code)),
    ]),
  );
}
