/** What is stored on the player's device, and how it is checked. Described in docs/privacy.md. */
import * as v from 'valibot';
import { DIFFICULTIES } from '../../game/core/rules.js';
import { THEMES } from '../terms.js';

/** A new format gets new keys, so that no release ever writes over a later one's data. */
const FORMAT_VERSION = 1;

export type DocumentName = 'scores' | 'settings';

export const keyOf = (prefix: string, name: DocumentName): string =>
  `${prefix}:v${FORMAT_VERSION}:${name}`;

/** Whether a key is one of ours, in any version of the format. */
export const isKeyOf = (prefix: string, key: string): boolean =>
  key.startsWith(prefix) && /^:v\d+:(scores|settings)$/.test(key.slice(prefix.length));

const colour = v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i));
const volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

const CHOICE_SCHEMAS = {
  difficulty: v.picklist(DIFFICULTIES),
  theme: v.picklist(THEMES),
  accent: colour,
  wall: colour,
  muted: v.boolean(),
  musicVolume: volume,
  effectsVolume: volume,
  reducedEffects: v.boolean(),
  /** By game, then by action. */
  keys: v.record(v.string(), v.record(v.string(), v.array(v.string()))),
};

type ChoiceName = keyof typeof CHOICE_SCHEMAS;

/** What a player has set. Whatever is missing is up to the site. */
export type Choices = { [Name in ChoiceName]?: v.InferOutput<(typeof CHOICE_SCHEMAS)[Name]> };

export const CHOICE_NAMES = Object.keys(CHOICE_SCHEMAS) as ChoiceName[];

/** The good fields of a settings document. One bad field does not spoil the rest. */
export const choicesIn = (document: Record<string, unknown>): Choices =>
  Object.fromEntries(
    CHOICE_NAMES.filter((name) => v.is(CHOICE_SCHEMAS[name], document[name])).map((name) => [
      name,
      document[name],
    ]),
  );

const ROW_SCHEMA = v.object({
  id: v.string(),
  /** The game, the difficulty and, for a site's own maze or arena size, what tells it apart. */
  table: v.string(),
  /** Empty for anonymous. */
  name: v.string(),
  score: v.number(),
  /** Orders equal scores: more is better. */
  tiebreak: v.number(),
  /** How the game was set, such as Arkapong's options. */
  notes: v.array(v.string()),
  /** Milliseconds since 1970. Of two rows that are otherwise level, the older leads. */
  at: v.number(),
});

export type Row = v.InferOutput<typeof ROW_SCHEMA>;

export const isRow = (value: unknown): value is Row => v.is(ROW_SCHEMA, value);

const SCORES_SCHEMA = v.object({ nickname: v.string(), rows: v.array(v.unknown()) });

export type ScoresDocument = v.InferOutput<typeof SCORES_SCHEMA>;

export const isScoresDocument = (value: unknown): value is ScoresDocument =>
  v.is(SCORES_SCHEMA, value);

export const isSettingsDocument = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
