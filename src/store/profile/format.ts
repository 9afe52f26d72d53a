/** What is stored on the player's device, and how it is checked. Described in docs/privacy.md. */
import { DIFFICULTIES } from '../../game/core/rules.js';
import { THEMES } from '../types.js';
import * as v from 'valibot';

/** A new format gets new keys, so that no release ever writes over a later one's data. */
const FORMAT_VERSION = 1;

export type DocumentName =
  | 'scores'
  | 'settings'
  | 'modes'
  | 'finished'
  | `replay:${string}`
  | `save:${string}`
  | `draft:${string}`
  | `seat:${string}`
  | `online:${string}`;

export const keyOf = (prefix: string, name: DocumentName): string =>
  `${prefix}:v${FORMAT_VERSION}:${name}`;

/**
 * Whether a key is one of the games', in any version of the format. A server's secret is not among
 * them: it must not go before the player has been offered its use.
 */
export const isKeyOf = (prefix: string, key: string): boolean =>
  key.startsWith(prefix) &&
  /^:v\d+:(scores|settings|modes|finished|(replay|save|draft):.*)$/.test(key.slice(prefix.length));

/** valibot's objects and records accept arrays too. */
const NotArray = v.custom<Record<string, unknown>>((value) => !Array.isArray(value));
const recordOf = <T>(value: v.GenericSchema<T>): v.GenericSchema<Record<string, T>> =>
  v.pipe(NotArray, v.record(v.string(), value)) as v.GenericSchema<Record<string, T>>;

const Color = v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i));
const Volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const Finite = v.pipe(v.number(), v.finite());

const Seats = v.array(v.picklist(['keyboard', 'gamepad', 'stick', 'bot']));

const PREFERENCE_SCHEMAS = {
  difficulty: v.picklist(DIFFICULTIES),
  theme: v.picklist(THEMES),
  accent: Color,
  wall: Color,
  muted: v.boolean(),
  musicVolume: Volume,
  effectsVolume: Volume,
  reducedEffects: v.boolean(),
  /** By game, then by action. */
  keys: recordOf(recordOf(v.array(v.string()))),
  /** By `game/mode`. */
  seats: recordOf(Seats),
};

type PreferenceName = keyof typeof PREFERENCE_SCHEMAS;

/** What a player has set. Whatever is missing is up to the site. */
export type Preferences = {
  [Name in PreferenceName]?: v.InferOutput<(typeof PREFERENCE_SCHEMAS)[Name]>;
};

export const PREFERENCE_NAMES = Object.keys(PREFERENCE_SCHEMAS) as PreferenceName[];

export const SettingsDocument = recordOf(v.unknown());

/** The good fields of a settings document. One bad field does not spoil the rest. */
export const parsePreferences = (document: Record<string, unknown>): Preferences =>
  Object.fromEntries(
    PREFERENCE_NAMES.filter((name) => v.is(PREFERENCE_SCHEMAS[name], document[name])).map(
      (name) => [name, document[name]],
    ),
  );

const RowSchema = v.object({
  id: v.string(),
  /** The game, the difficulty and, for a site's own maze or arena size, what tells it apart. */
  table: v.string(),
  /** Empty for anonymous. */
  name: v.string(),
  score: Finite,
  /** Orders equal scores: more is better. */
  tiebreak: Finite,
  /** How the game was set, such as Arkapong's options. */
  notes: v.array(v.string()),
  /** Milliseconds since 1970. Of two rows that are otherwise level, the older leads. */
  at: Finite,
});

export type Row = v.InferOutput<typeof RowSchema>;

export const isRow = (row: unknown): row is Row => v.is(RowSchema, row);

/** Rows are checked one by one, so that a bad one does not cost the others. */
export const ScoresDocument = v.object({ nickname: v.string(), rows: v.array(v.unknown()) });

/** The rows of every mode but the classic one, and what the player has reached. */
export const ModesDocument = v.object({ rows: v.array(v.unknown()), awards: v.array(v.string()) });

/** Such a table is named `game:mode/…`, and a classic one `game/…`. */
export const isModeRow = ({ table }: Row): boolean => /^[^/]*:/.test(table);

export const ReplayDocument = v.object({ replay: v.string() });

const TicketSchema = v.object({
  server: v.string(),
  board: v.string(),
  text: v.string(),
  expiresAt: Finite,
});

export type RunTicket = v.InferOutput<typeof TicketSchema>;

export const SaveDocument = v.object({
  /** The run's, and so its row's. */
  id: v.string(),
  replay: v.string(),
  /** The last part of its table's name. */
  variant: v.string(),
  seats: Seats,
  /** A game that nobody has steered enters no score. */
  hasInput: v.boolean(),
  ticket: v.optional(TicketSchema),
  /** It was saved automatically, with no points and nothing at stake, so New game need not ask. */
  isTrivial: v.optional(v.boolean()),
  /** The rest describes it to the player. The game itself comes from the replay. */
  score: Finite,
  ticks: Finite,
  scores: v.optional(v.array(Finite)),
  level: v.optional(Finite),
  /** When it was saved, in milliseconds since 1970. */
  at: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1e14))),
});

export type SavedGame = v.InferOutput<typeof SaveDocument>;

/** The latest saved games that were played to their end, for a tab that still has one open. */
export const FinishedDocument = v.object({ ids: v.array(v.string()) });

export const DraftDocument = v.object({
  text: v.string(),
  /** The hash of the link that it began as, if it did. */
  link: v.optional(v.number()),
  /** Drawings that a link, a file or another tab took the place of, oldest first. */
  displaced: v.optional(v.array(v.string())),
  at: v.optional(v.number()),
});
