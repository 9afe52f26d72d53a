/** The shape of a mounted game's store. */
import type { GameState } from '../game/core/rules.js';
import type { Config } from './config.js';
import type { Summary } from './playable.js';
import type { Status } from './terms.js';

/** What an arena draws. */
export interface Frame<State extends GameState = GameState> {
  readonly state: State;
  /** The state one tick earlier. */
  readonly previous: State;
  /** How far the moment shown is from `previous` to `state`, 0 to 1. */
  readonly blend: number;
  /** The events of every tick since the frame before. */
  readonly events: State['events'][number][];
}

/** A line of text shown over the arena for a moment. */
export interface Notice {
  readonly id: number;
  readonly text: string;
  readonly hue: string;
}

export interface Play {
  readonly config: Config;
  readonly status: Status;
  readonly frame: Frame;
  /** Changes identity only when one of its values changes. */
  readonly summary: Summary;
  /** The seed of the game in `frame`. */
  readonly seed: number;
  /** The autopilot's show, which stands in for the title screen under `autoStart`. */
  readonly demo: 'off' | 'running' | 'paused';
  readonly notices: readonly Notice[];
  readonly focused: boolean;
  readonly onScreen: boolean;
  readonly prefersReducedMotion: boolean;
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

/** No shake, particles or self-play. */
export const isCalm = (play: Play): boolean => play.prefersReducedMotion;

export const isRunning = (play: Play): boolean =>
  play.onScreen &&
  !play.error &&
  (play.status === 'playing' || (play.demo === 'running' && !isCalm(play)));
