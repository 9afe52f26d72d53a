/** What React reads: only what is shown as DOM. */
import type { ColorName, Palette } from '../../devices/palette.js';
import { DAILY } from '../../game/core/rules.js';
import type { Config } from '../config/config.js';
import type { Settings } from '../config/settings.js';
import type { ProfileData } from '../profile/profile.js';
import type { ListedSave } from '../profile/saveSlots.js';
import type { GameResult, Status } from '../types.js';
import type { DriverTraits } from './drivers/driver.js';
import type { GameModel, GameTypes, Run } from './model.js';
import type { OpenQuestion } from './question.js';
import type { Referee } from './referee.js';
import type { RoomLink } from './room.js';
import type { Viewer } from './viewer.js';

export type SheetName =
  | 'highScores'
  | 'help'
  | 'settings'
  | 'yourData'
  | 'about'
  | 'menu'
  | 'modes'
  | 'levels'
  | 'saves'
  | 'share'
  | 'openReplay';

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
  /** The renderer is still fetching its code. */
  readonly isLoading: boolean;
  /** Null until mounted. */
  readonly palette: Palette | null;
  /** Those who wait for a picture of the arena. Its view hands them one as soon as it can draw. */
  readonly pictureRequests: readonly ((picture: HTMLCanvasElement) => void)[];
}

/** The state of any box of ours on a page, be it a game or the arcade's picker. */
export interface EmbedState extends PageState {
  readonly config: Config;
  readonly profile: ProfileData;
  readonly settings: Settings;
  readonly status: Status;
  readonly sheet: SheetName | null;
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

/** Whether the driver is being advanced. For a seated player, the public `status` follows it. */
export type Phase = 'idle' | 'running' | 'paused' | 'ended';

/** How the run on show ended. */
export interface RunResult {
  /** What `onGameOver` is told. */
  readonly detail: Omit<GameResult, 'game'>;
  /** Games like it have a table. */
  readonly isRanked: boolean;
  readonly canPlayOn: boolean;
}

/** Work that the player waits for. Nothing plays meanwhile. */
export interface Opening {
  readonly subject: 'mode' | 'replay' | 'save';
  /** From 0 to 1. */
  readonly progress: number;
  readonly failure?: { readonly error: Error; retry(): void };
}

/** What the store holds of the game on show. */
export interface ShownGame<T extends GameTypes = GameTypes> {
  /** The definition of its mode. */
  readonly game: GameModel<T>;
  readonly status: Status;
  readonly run: Run<T>;
  readonly driver: DriverTraits;
  readonly phase: Phase;
  /** Keeps its identity until one of its values changes. */
  readonly summary: T['summary'];
  /** The number on show before a resumed game goes on: 3, 2, 1, and 0 for none. */
  readonly countdown: number;
  /** Null unless the phase is `ended`. */
  readonly result: RunResult | null;
}

/** The saved games that the mode and setup on show can continue. */
export interface SaveList {
  /** The one that Continue opens: the latest, with tries at a replay's game last. */
  readonly save: ListedSave | null;
  readonly olderSaves: readonly ListedSave[];
  /** The keys of those that cannot be read. Only the player removes them. */
  readonly unreadableSaves: readonly string[];
  /** The site's other modes that have a saved game. */
  readonly savedModes: readonly string[];
}

export interface SessionState<T extends GameTypes = GameTypes>
  extends EmbedState, ShownGame<T>, SaveList {
  readonly opening: Opening | null;
  readonly viewer: Viewer | null;
  /** The player's own game, while a replay is shown in its place. */
  readonly setAside: ShownGame<T> | null;
  /** The name of a message on what another tab did to the player's game. It stays until the next run. */
  readonly tabNews: string | null;
  /** Null without a server, and until its code has come. */
  readonly referee: Referee | null;
  /** Set from Play online until the player is back at the title screen. */
  readonly room: RoomLink | null;
}

/** The state as it is for the player's own game, whatever is being watched. */
export const ownState = <T extends GameTypes>(state: SessionState<T>): SessionState<T> =>
  state.setAside ? { ...state, ...state.setAside } : state;

/** Whether a game is under way, paused or not. */
export const isUnderWay = ({ status }: { status: Status }): boolean =>
  status === 'playing' || status === 'paused';

const takesOffers = ({ status, viewer, room, config }: SessionState): boolean =>
  status === 'ready' && !viewer && !room && !config.hasController;

/** The saved game that could be continued in place of a new one. */
export const offeredSave = (state: SessionState): ListedSave | null =>
  takesOffers(state) ? state.save : null;

/** The level that the player has reached, if a new game would start before it. */
export function offeredLevel(state: SessionState): number | undefined {
  const { game, run, summary, profile, config } = state;
  if (!takesOffers(state) || run.mode === DAILY || config.locked.includes('level')) return;
  const furthest = game.scoring.furthestLevel?.(profile.awards, run, summary) ?? 0;
  return furthest > ((run.setup as { level?: number }).level ?? 1) ? furthest : undefined;
}

/** No shake, particles or self-play. */
export const isReducedMotion = (state: EmbedState): boolean =>
  state.settings.reducedEffects ?? state.prefersReducedMotion;

/** In a room, play goes on under a sheet, whose buttons then have the keys. */
export const isSteering = ({ status, sheet, question }: EmbedState): boolean =>
  status === 'playing' && !sheet && !question;

export const hasPlayer = (state: EmbedState): boolean => state.focused && state.onScreen;

/** Whether the game needs animation frames. */
export const isRunning = (state: SessionState): boolean =>
  state.phase === 'running' &&
  !state.error &&
  !state.isLoading &&
  !state.opening &&
  state.driver.canRun({ onScreen: state.onScreen, reducedMotion: isReducedMotion(state) });

/** Whether giving it the focus would start a game. False for the picker, which has no driver. */
export const startsOnFocus = (state: EmbedState | SessionState): boolean =>
  'driver' in state && state.driver.yieldsToPlayer;

/** Whether a replay, or the wait for something, lies over the game. False for the picker. */
export const isCovered = (state: EmbedState | SessionState): boolean =>
  'driver' in state && !!(state.viewer ?? state.opening);

/** A game that nobody is playing is only two stops for Tab: its root, and its toolbar. */
export const isSkippedByTab = (state: EmbedState | SessionState): boolean =>
  'driver' in state &&
  state.status === 'ready' &&
  !state.sheet &&
  !state.question &&
  (!state.focused || state.isPassingThrough);
