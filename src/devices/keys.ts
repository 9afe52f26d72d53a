/** Key codes (`KeyboardEvent.code`) by action. */
export type KeyMap = Readonly<Record<string, readonly string[]>>;

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;

export const HOTKEYS = {
  pause: ['KeyP', 'Escape'],
  restart: ['KeyR'],
  quit: ['KeyQ'],
  mute: ['KeyM'],
} as const satisfies KeyMap;

export type Hotkey = keyof typeof HOTKEYS;

export const isHotkey = (action: string): action is Hotkey => action in HOTKEYS;

/**
 * The code by which a hotkey is looked up. A hotkey is a mnemonic, so it follows the letter on
 * the key; only where that letter is not Latin does it follow the key's position.
 */
export function hotkeyCode({ code, key }: { code: string; key: string }): string {
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  const isNonLatinLetter = /^(?!\p{Script=Latin})[\p{L}\p{M}]/u.test(key);
  return code.startsWith('Key') && !isNonLatinLetter ? '' : code;
}

/** The action that a key stands for. Movement goes by position, and wins over a hotkey. */
export function actionOf(keys: KeyMap, event: { code: string; key: string }): string | undefined {
  const find = (wantsHotkey: boolean, code: string): string | undefined =>
    Object.keys(keys).find(
      (action) => isHotkey(action) === wantsHotkey && keys[action]?.includes(code),
    );
  return find(false, event.code) ?? find(true, hotkeyCode(event));
}

const ARROWS: Record<string, string> = { Up: '↑', Down: '↓', Left: '←', Right: '→' };

/** A key's short name, as printed on it. */
export const keyLabel = (code = ''): string =>
  code
    .replace(/^Arrow(.*)/, (_, way: string) => ARROWS[way] ?? way)
    .replace(/^(Key|Digit)|(?<=^Esc)ape/, '')
    .replace(/(.+)(Left|Right)/, '$2 $1');
