/** The state of a shell. */
import type { ColorName, Palette } from '../../devices/palette.js';
import type { Config } from '../config/config.js';
import type { Settings } from '../config/settings.js';
import type { Preferences } from '../storage/preferences.js';
import type { Status } from '../types.js';
import type { OpenQuestion } from './question.js';

/** A line of text shown over the arena for a moment. */
export interface Notice {
  readonly id: number;
  readonly text: string;
  readonly color?: ColorName;
  /** It is shown for its whole time, however many follow it and however small the box. */
  readonly isUrgent?: boolean;
}

/** What is known of the host page and the player's devices. */
export interface PageState {
  readonly focused: boolean;
  /** The focus came by Tab, and may be on its way past. Only a key of the game's starts it then. */
  readonly isPassingThrough: boolean;
  readonly onScreen: boolean;
  /** Something in its document fills the screen. */
  readonly isFullscreen: boolean;
  readonly prefersReducedMotion: boolean;
  /** The one that the player used last. */
  readonly device: 'keys' | 'touch' | 'gamepad';
  readonly padCount: number;
  /** What is printed on the player's keys, by code, as far as it is known. */
  readonly keyLetters: Readonly<Record<string, string>>;
  /** The window is at least as tall as it is wide. */
  readonly isPortrait: boolean;
  /** The arena is shown a quarter turn clockwise, so that its right side is at the bottom. */
  readonly isTurned: boolean;
  /** The arena is too low for a dialog, which then takes the whole box. */
  readonly isCramped: boolean;
  /** The autopilot has stopped, since nobody is looking. */
  readonly isResting: boolean;
  /** The renderer is still fetching its code. */
  readonly isRendererLoading: boolean;
  /** Set while the rest of the features is on its way, or has failed to come. */
  readonly featureLoad: {
    /** The player has something stored, which a game must not start without. */
    readonly isAwaited?: boolean;
    /** It failed, so what the player has stored cannot be shown or added to. */
    readonly isMissed?: boolean;
    retry?(): void;
  } | null;
  /** Null until mounted. */
  readonly palette: Palette | null;
  /** Those who wait for a picture of the arena. Its view hands them one as soon as it can draw. */
  readonly pictureRequests: readonly ((picture: HTMLCanvasElement) => void)[];
}

/** The state of any box of ours on a page, be it a game or the arcade's picker. */
export interface ShellState extends PageState {
  readonly config: Config;
  readonly preferences: Preferences;
  readonly records: Records;
  readonly settings: Settings;
  readonly status: Status;
  /** The name of the open sheet: a full-size screen, such as Help. */
  readonly sheet: string | null;
  readonly question: OpenQuestion | null;
  readonly notices: readonly Notice[];
  /** What keeps the game from running. */
  readonly error: Error | null;
  /** The error is not a bad prop, so it may not happen again. */
  readonly canRetry: boolean;
  /** Counts the retries. What can fail starts afresh when it changes. */
  readonly attempt: number;
  /** The latest call that was refused. */
  readonly warning: Error | null;
}

/** A row of a table of high scores. */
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

/** What the player has earned, for the games to show. It is empty unless a feature keeps it. */
export interface Records {
  /** Every table's top ten, best first. */
  readonly rows: readonly Row[];
  /** What the player has reached, such as a star. They only ever grow. */
  readonly awards: readonly string[];
  /** The replay of a row, if it is still kept. */
  replayOf?(id: string): string | undefined;
}

/** No shake, particles or self-play. */
export const isReducedMotion = (state: ShellState): boolean =>
  state.settings.reducedEffects ?? state.prefersReducedMotion;

/** Whether the keys steer. Under a sheet or a question they work its buttons, even if play goes on. */
export const isSteering = ({ status, sheet, question }: ShellState): boolean =>
  status === 'playing' && !sheet && !question;

export const hasPlayer = (state: ShellState): boolean => state.focused && state.onScreen;
