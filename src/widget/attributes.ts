import { GAMES } from '../games.js';

/**
 * How each setting is read from an attribute's text. Text that makes no sense is passed on as it
 * is, for the game to refuse with its own message.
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

const READERS = { word, number, flag, json, text: verbatim } satisfies Record<string, Reader>;

/** The type of each setting: those that all games share, and then each game's own. */
const SETTING_TYPES: Record<string, keyof typeof READERS> = Object.assign(
  {
    game: 'word',
    seed: 'number',
    autoStart: 'flag',
    autoFocus: 'flag',
    difficulty: 'word',
    mode: 'word',
    modes: 'word',
    replay: 'text',
    shareUrl: 'text',
    server: 'text',
    room: 'text',
    theme: 'word',
    layout: 'word',
    muted: 'flag',
    storageKey: 'text',
    keys: 'json',
    messages: 'json',
    locale: 'word',
    locked: 'word',
    hide: 'word',
    sprites: 'json',
    scores: 'json',
    controller: 'text',
  },
  ...GAMES.map((game) => game.attributes),
);

export type ElementSettings = Record<string, unknown>;

export const SETTING_NAMES = Object.keys(SETTING_TYPES);

/** A function cannot be written as text. */
export const ATTRIBUTE_SETTINGS = SETTING_NAMES.filter((name) => name !== 'controller');

export const attributeOf = (name: string): string =>
  name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** Frameworks set properties to strings too, so a string is read the same wherever it came from. */
export const readSetting = (name: string, value: unknown): unknown =>
  typeof value === 'string'
    ? READERS[SETTING_TYPES[name] ?? 'text'](value, attributeOf(name))
    : value;
