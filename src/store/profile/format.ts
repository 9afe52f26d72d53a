/** What is stored on the player's device, and how it is checked. Described in docs/privacy.md. */
import { DIFFICULTIES, type Difficulty } from '../../game/core/rules.js';
import { THEMES, type Theme } from '../terms.js';

/** A new format gets new keys, so that no release ever writes over a later one's data. */
const FORMAT_VERSION = 1;

export type DocumentName = 'scores' | 'settings';

export const keyOf = (prefix: string, name: DocumentName): string =>
  `${prefix}:v${FORMAT_VERSION}:${name}`;

/** Whether a key is one of ours, in any version of the format. */
export const isKeyOf = (prefix: string, key: string): boolean =>
  key.startsWith(prefix) && /^:v\d+:(scores|settings)$/.test(key.slice(prefix.length));

/** What a player has set. Whatever is missing is up to the site. */
export interface Choices {
  difficulty?: Difficulty;
  theme?: Theme;
  accent?: string;
  wall?: string;
  muted?: boolean;
  musicVolume?: number;
  effectsVolume?: number;
  reducedEffects?: boolean;
  /** By game, then by action. */
  keys?: Record<string, Record<string, string[]>>;
}

export interface Row {
  id: string;
  /** The game, the difficulty and, for a site's own maze or arena size, what tells it apart. */
  table: string;
  /** Empty for anonymous. */
  name: string;
  score: number;
  /** Orders equal scores: more is better. */
  tiebreak: number;
  /** How the game was set, such as Arkapong's options. */
  notes: string[];
  /** Milliseconds since 1970. Of two rows that are otherwise level, the older leads. */
  at: number;
}

export interface ScoresDocument {
  nickname: string;
  rows: unknown[];
}

// Plain tests, because a schema library would take a twentieth of a game's size budget.
type Test = (value: unknown) => boolean;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isText: Test = (value) => typeof value === 'string';
const isFlag: Test = (value) => typeof value === 'boolean';
const isTexts: Test = (value) => Array.isArray(value) && value.every(isText);
const isColour: Test = (value) => typeof value === 'string' && /^#[\da-f]{6}$/i.test(value);
const isVolume: Test = (value) => typeof value === 'number' && value >= 0 && value <= 1;
const hasOnly = (value: unknown, test: Test): boolean =>
  isRecord(value) && Object.values(value).every(test);

const CHOICE_TESTS: Record<keyof Choices, Test> = {
  difficulty: (value) => DIFFICULTIES.includes(value as Difficulty),
  theme: (value) => THEMES.includes(value as Theme),
  accent: isColour,
  wall: isColour,
  muted: isFlag,
  musicVolume: isVolume,
  effectsVolume: isVolume,
  reducedEffects: isFlag,
  keys: (value) => hasOnly(value, (actions) => hasOnly(actions, isTexts)),
};

export const CHOICE_NAMES = Object.keys(CHOICE_TESTS) as (keyof Choices)[];

/** The good fields of a settings document. One bad field does not spoil the rest. */
export const choicesIn = (document: Record<string, unknown>): Choices =>
  Object.fromEntries(
    CHOICE_NAMES.filter((name) => CHOICE_TESTS[name](document[name])).map((name) => [
      name,
      document[name],
    ]),
  );

export const isRow = (row: unknown): row is Row =>
  isRecord(row) &&
  isTexts([row.id, row.table, row.name]) &&
  isTexts(row.notes) &&
  [row.score, row.tiebreak, row.at].every(Number.isFinite);

export const isScoresDocument = (value: unknown): value is ScoresDocument =>
  isRecord(value) && isText(value.nickname) && Array.isArray(value.rows);
