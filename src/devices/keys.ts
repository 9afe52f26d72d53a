/** Key codes (`KeyboardEvent.code`) by action. */
export type KeyMap = Readonly<Record<string, readonly string[]>>;

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;

export type Direction = (typeof DIRECTIONS)[number];

export const isDirection = (name: string): name is Direction =>
  DIRECTIONS.includes(name as Direction);

export const DIRECTION_KEYS: KeyMap = {
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
};

export const HOTKEYS = {
  pause: ['KeyP', 'Escape'],
  restart: ['KeyR'],
  quit: ['KeyQ'],
  mute: ['KeyM'],
} as const satisfies KeyMap;

export type Hotkey = keyof typeof HOTKEYS;

export const withoutActions = (keys: KeyMap, actions: readonly string[]): KeyMap =>
  Object.fromEntries(Object.entries(keys).filter(([action]) => !actions.includes(action)));

export const isHotkey = (action: string): action is Hotkey => Object.hasOwn(HOTKEYS, action);

/**
 * The code by which a hotkey is looked up. A hotkey is a mnemonic, so it follows the letter on
 * the key; only where that letter is not Latin does it follow the key's position.
 */
export function hotkeyCode({ code, key }: { code: string; key: string }): string {
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  const isNonLatinLetter = /^(?!\p{Script=Latin})[\p{L}\p{M}]/u.test(key);
  return code.startsWith('Key') && !isNonLatinLetter ? '' : code;
}

/** With Num Lock off the keypad has arrows, and keys such as Home. They count as those keys. */
export const codeOf = ({ code, key }: { code: string; key: string }): string =>
  /^Numpad\d$/.test(code) && key.length > 1 ? key : code;

const findAction = (keys: KeyMap, wantsHotkey: boolean, code: string): string | undefined =>
  Object.keys(keys).find(
    (action) => isHotkey(action) === wantsHotkey && keys[action]?.includes(code),
  );

/** The action of the game's own that a key stands for. It goes by the key's position. */
export const movementOf = (
  keys: KeyMap,
  event: { code: string; key: string },
): string | undefined =>
  findAction(keys, false, event.code) ?? findAction(keys, false, codeOf(event));

export const hotkeyOf = (keys: KeyMap, event: { code: string; key: string }): Hotkey | undefined =>
  findAction(keys, true, hotkeyCode(event)) as Hotkey | undefined;

/** Whether an IME is composing. Safari ends composition before its Enter, which only key code 229 reveals. */
export const isComposing = (event: KeyboardEvent): boolean =>
  event.isComposing || event.keyCode === 229;

export const hasModifier = (event: KeyboardEvent): boolean =>
  event.ctrlKey || event.metaKey || event.altKey;

export const isPressingKey = (code: string): boolean => /^(Space|(Numpad)?Enter)$/.test(code);

const ARROWS: Record<string, string> = { Up: '↑', Down: '↓', Left: '←', Right: '→' };

/** A key's short name in English, as printed on a QWERTY keyboard. */
export const keyLabel = (code = ''): string =>
  code
    .replace(/^Arrow(.*)/, (_, way: string) => ARROWS[way] ?? way)
    .replace(/^(Key|Digit)|(?<=^Esc)ape/, '')
    .replace(/^(.+)(Left|Right)$/, '$2 $1');
