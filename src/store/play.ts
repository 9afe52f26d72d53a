/** The shape of a mounted game's store. */
import type { Palette } from '../devices/palette.js';
import { seconds, TICKS_PER_SECOND, type Difficulty, type GameState } from '../game/core/rules.js';
import { checkConfig, type Config } from './config.js';
import type { Playable, Summary } from './playable.js';
import { EMPTY_PROFILE, type ProfileData } from './profile/profile.js';
import { settingsOf, type Settings } from './settings.js';
import type { Status } from './terms.js';

/** A resumed game counts three, two, one, half a second each. */
export const TICKS_PER_COUNT = seconds(0.5);
export const COUNTDOWN_TICKS = 3 * TICKS_PER_COUNT;

export type SheetName = 'highScores' | 'help' | 'settings' | 'about';

/** What an arena draws. */
export interface Frame<State extends GameState = GameState> {
  readonly state: State;
  /** The state one tick earlier. */
  readonly previous: State;
  /** How far the moment shown is from `previous` to `state`, 0 to 1. */
  readonly blend: number;
  /** The events of every tick since the frame before. An edit keeps the list: act on each list once. */
  readonly events: State['events'][number][];
}

/** A line of text shown over the arena for a moment. */
export interface Notice {
  readonly id: number;
  readonly text: string;
  readonly hue: string;
}

/** What is known of the page and the player's devices. */
export interface PageNews {
  readonly focused: boolean;
  readonly onScreen: boolean;
  readonly prefersReducedMotion: boolean;
  /** The one that the player touched last. */
  readonly device: 'keys' | 'touch' | 'gamepad';
  readonly padCount: number;
  /** The arena is still fetching what it draws with. */
  readonly isLoading: boolean;
  /** Null until mounted. */
  readonly palette: Palette | null;
}

/** One game, from its start to its end. */
export interface Run {
  /** Also the id of its row among the high scores. */
  readonly id: string;
  readonly seed: number;
  readonly difficulty: Difficulty;
  readonly variant: string;
}

export interface Play extends PageNews {
  readonly config: Config;
  readonly profile: ProfileData;
  readonly settings: Settings;
  readonly status: Status;
  readonly frame: Frame;
  /** A tick changes its identity only by changing one of its values. */
  readonly summary: Summary;
  /** The game in `frame`. */
  readonly run: Run;
  readonly sheet: SheetName | null;
  /** Ticks until a resumed game goes on. */
  readonly countdownTicks: number;
  /** The autopilot's show, which stands in for the title screen under `autoStart`. */
  readonly demo: 'off' | 'running' | 'paused';
  readonly notices: readonly Notice[];
  /** What keeps the game from running. */
  readonly error: Error | null;
  /** The latest command that was refused. */
  readonly warning: Error | null;
}

export const stillFrame = (state: GameState): Frame => ({
  state,
  previous: state,
  blend: 1,
  events: [],
});

/** The moment that a frame shows, in seconds on the game's clock. */
export const secondsOf = ({ state, previous, blend }: Frame): number =>
  (previous.tick + (state.tick - previous.tick) * blend) / TICKS_PER_SECOND;

/** No shake, particles or self-play. */
export const isCalm = (play: Play): boolean =>
  play.settings.reducedEffects ?? play.prefersReducedMotion;

export const hasPlayer = (play: Play): boolean => play.focused && play.onScreen;

export const isRunning = (play: Play): boolean =>
  play.onScreen &&
  !play.error &&
  !play.isLoading &&
  (play.status === 'playing' || (play.demo === 'running' && !isCalm(play)));

/** Whether a change is only a frame of play, with nothing new to show outside the arena. */
export const isMereMotion = (play: Play, before: Play): boolean =>
  play.frame !== before.frame &&
  play.summary === before.summary &&
  play.status === before.status &&
  play.run === before.run;

/** The store before mounting: the same on a server and in the browser. */
export function firstPlay(game: Playable, first: Config | Error): Play {
  const config = first instanceof Error ? checkConfig(game, {}, {}) : first;
  const state = game.rules.create(config.setup);
  return {
    config,
    profile: EMPTY_PROFILE,
    settings: settingsOf(game.id, config, {}),
    status: 'ready',
    frame: stillFrame(state),
    summary: game.summarize(state),
    run: { id: '', seed: 0, difficulty: config.difficulty, variant: '' },
    sheet: null,
    countdownTicks: 0,
    demo: config.autoStart ? 'running' : 'off',
    notices: [],
    error: first instanceof Error ? first : null,
    warning: null,
    focused: false,
    onScreen: false,
    prefersReducedMotion: false,
    device: 'keys',
    padCount: 0,
    isLoading: false,
    palette: null,
  };
}
