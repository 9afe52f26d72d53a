import { TEASERS } from './teasers.js';

/**
 * How each setting is read from an attribute's text. Text that makes no sense is passed on as it
 * is, for the game to refuse with its own message.
 */
type Reader = (text: string, attribute: string) => unknown;

const word: Reader = (text) => text.trim().toLowerCase() || undefined;

const number: Reader = (text) => (text.trim() ? (isNaN(+text) ? text : +text) : undefined);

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

/** The settings of each type that no game declares. The tags that are not games take a few of them. */
const NAMES_BY_TYPE = {
  word: 'game loading difficulty mode modes theme layout locale locked hide board period gallery',
  number: 'seed lives seconds limit',
  flag: 'autoStart autoFocus muted',
  json: 'keys messages sprites scores',
  text: 'replay shareUrl server room storageKey token code value',
} satisfies Record<keyof typeof READERS, string>;

const SETTING_TYPES: Record<string, keyof typeof READERS> = Object.assign(
  Object.fromEntries(
    Object.entries(NAMES_BY_TYPE).flatMap(([type, names]) =>
      names.split(' ').map((name) => [name, type]),
    ),
  ),
  ...Object.values(TEASERS).map((teaser) => teaser.attributes),
);

export type ElementSettings = Record<string, unknown>;

export const ATTRIBUTE_SETTINGS = Object.keys(SETTING_TYPES);

/** A function cannot be written as text. */
export const SETTING_NAMES = [...ATTRIBUTE_SETTINGS, 'controller', 'onBeforeStart'];

export const attributeOf = (name: string): string =>
  name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** Frameworks set properties to strings too, so a string is read the same wherever it came from. */
export const readSetting = (name: string, value: unknown): unknown =>
  typeof value === 'string'
    ? READERS[SETTING_TYPES[name] ?? 'text'](value, attributeOf(name))
    : value;
