/**
 * How each setting is read from an attribute's text. Text that makes no sense is passed on as it
 * is, for the game to refuse with its usual message.
 */
type Reader = (text: string, attribute: string) => unknown;

const word: Reader = (text) => text.trim().toLowerCase() || undefined;

const number: Reader = (text) => {
  if (!text.trim()) return undefined;
  return Number.isNaN(Number(text)) ? text : Number(text);
};

const flag: Reader = (text, attribute) => {
  const answer = text.trim().toLowerCase();
  if (['', attribute, 'true', 'yes', 'on', '1'].includes(answer)) return true;
  return ['false', 'no', 'off', '0'].includes(answer) ? false : text;
};

const json: Reader = (text) => {
  try {
    return JSON.parse(text);
  } catch {
    return text.trim() || undefined;
  }
};

const verbatim: Reader = (text) => text;

const READERS = {
  game: word,
  seed: number,
  autoStart: flag,
  autoFocus: flag,
  difficulty: word,
  theme: word,
  muted: flag,
  storageKey: verbatim,
  keys: json,
  messages: json,
  options: verbatim,
  columns: number,
  rows: number,
  maze: verbatim,
  level: number,
  lastLevel: number,
  players: number,
} satisfies Record<string, Reader>;

export type SettingName = keyof typeof READERS;
export type Settings = Partial<Record<SettingName, unknown>>;

export const SETTING_NAMES = Object.keys(READERS) as SettingName[];

export const attributeOf = (name: SettingName): string =>
  name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** Frameworks set properties to strings too, so a string is read the same wherever it came from. */
export const readSetting = (name: SettingName, value: unknown): unknown =>
  typeof value === 'string' ? READERS[name](value, attributeOf(name)) : value;
