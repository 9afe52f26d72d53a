/** Key codes (`KeyboardEvent.code`) by action. */
export type KeyMap = Readonly<Record<string, readonly string[]>>;

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;

export const COMMAND_KEYS = {
  pause: ['KeyP', 'Escape'],
  restart: ['KeyR'],
  quit: ['KeyQ'],
  mute: ['KeyM'],
} as const satisfies KeyMap;

export type Command = keyof typeof COMMAND_KEYS;

export const isCommand = (action: string): action is Command => action in COMMAND_KEYS;

/**
 * The code by which a command is looked up. A command is a mnemonic, so it follows the letter on
 * the key; only where that letter is not Latin does it follow the key's position.
 */
export function commandCode({ code, key }: { code: string; key: string }): string {
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  const isNonLatinLetter = /^(?!\p{Script=Latin})[\p{L}\p{M}]/u.test(key);
  return code.startsWith('Key') && !isNonLatinLetter ? '' : code;
}

/** The action that a key stands for. Movement goes by position, and wins over a command. */
export function actionOf(keys: KeyMap, event: { code: string; key: string }): string | undefined {
  const find = (wantsCommand: boolean, code: string): string | undefined =>
    Object.keys(keys).find(
      (action) => isCommand(action) === wantsCommand && keys[action]?.includes(code),
    );
  return find(false, event.code) ?? find(true, commandCode(event));
}

const ARROWS: Record<string, string> = { Up: '↑', Down: '↓', Left: '←', Right: '→' };

/** A key's short name, as printed on it. */
export const keyLabel = (code = ''): string =>
  code
    .replace(/^Arrow(.*)/, (_, way: string) => ARROWS[way] ?? way)
    .replace(/^(Key|Digit)|(?<=^Esc)ape/, '')
    .replace(/(.+)(Left|Right)/, '$2 $1');
