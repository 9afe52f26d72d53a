/** Types of the public API that the components and the widget share. Free of React. */
import type { Difficulty } from '../game/core/rules.js';

export const THEMES = ['dark', 'light', 'auto', 'terminal', 'contrast'] as const;
export type Theme = (typeof THEMES)[number];

export const LAYOUTS = ['auto', 'compact', 'bare'] as const;
export type GameLayout = (typeof LAYOUTS)[number];

export const LOCKS = [
  'difficulty',
  'theme',
  'keys',
  'options',
  'players',
  'level',
  'seed',
] as const;
/** What a site can keep a player from changing. */
export type Lock = (typeof LOCKS)[number];

// prettier-ignore
export const HIDEABLES = ['help', 'scores', 'settings', 'about', 'options', 'fullscreen', 'restart', 'quit', 'replay', 'online'] as const;
/** What a site can take out of the game's screens. */
export type Hideable = (typeof HIDEABLES)[number];

export const SPRITES = ['ball', 'block', 'player', 'chaser', 'cube'] as const;
/** The addresses of a site's own images. */
export type Sprites = Partial<Record<(typeof SPRITES)[number], string>>;

/** A row of a site's own table. */
export interface ScoreRow {
  name: string;
  score: number;
}

/** The settings in force: the player's choices, and the site's where there are none. */
export interface GameSettings {
  difficulty: Difficulty;
  theme: Theme;
  muted: boolean;
  /** From 0 to 1, as is `effectsVolume`. */
  musicVolume: number;
  effectsVolume: number;
  /** Key codes, by action. */
  keys: Record<string, string[]>;
  /** These three are there only if the player has chosen them. The colours are `#rrggbb`. */
  accent?: string;
  wall?: string;
  reducedEffects?: boolean;
}

/** What `onEvent` is told. */
export interface GameEventDetail<Event, Game extends string = string> {
  game: Game;
  /** The tick in which it happened. The first is 1. */
  tick: number;
  event: Readonly<Event>;
}

/** What `onReplayChange` is told. Once the replay has closed, all but `game` are null. */
export interface ReplayDetail {
  game: string;
  /** Its text. */
  replay: string | null;
  mode: string | null;
  /** What Try this seed would play. */
  setup: {
    readonly seed: number;
    readonly difficulty: string;
    readonly [field: string]: unknown;
  } | null;
}

/** What `onRoomChange` is told. */
export interface RoomDetail {
  game: string;
  /** Its code. Null outside a room, as is `seat`. */
  room: string | null;
  /** This player's: an index into `players`, and into a match's `scores`. */
  seat: number | null;
  /** A `name` is what a player typed, and may be empty. */
  players: { name: string; ready: boolean; bot: boolean }[];
}

/** `ready` is the title screen, or attract mode before the player's first game. */
export type Status = 'ready' | 'playing' | 'paused' | 'over';

/** How a game ended. */
export interface GameResult {
  game: string;
  score: number;
  won: boolean;
  /** With the same setup and inputs, it replays the game. */
  seed: number;
  /** Time in play, pauses left out. */
  durationMs: number;
  /** The mode that was played. */
  mode?: string;
  /** The whole game as text, for `verifyReplay` or the `replay` prop. Null if it was too long to record. */
  replay?: string | null;
  /** In a game for several, where `score` and `won` are player 1's. */
  scores?: number[];
  /** Indexes into `scores`: several for a tie. */
  winners?: number[];
  /** The time that was set, in a race that was finished. */
  timeMs?: number;
}

/** A site's JWT for its player. A function is asked again when the token has expired, and gives nothing for a visitor who is not signed in. */
export type Token = string | (() => string | null | undefined | Promise<string | null | undefined>);

/** What `onBeforeStart` answers. `false` keeps the title screen, and `{ seed }` starts with that seed. */
export type StartAnswer = boolean | { seed?: number } | null | undefined;

export type BeforeStart = (detail: {
  game: string;
  mode: string;
  // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- It need not return anything.
}) => StartAnswer | void | PromiseLike<StartAnswer | void>;
