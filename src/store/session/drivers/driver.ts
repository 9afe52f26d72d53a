import type { EngineTypes } from '../../../game/core/engine.js';
import type { GameState } from '../../../game/core/rules.js';
import type { Recording } from '../../../game/replay/recording.js';
import type { Frame } from '../frame.js';

/** What the session and the components may know of a driver. They never ask which kind it is. */
export interface DriverTraits {
  /** The seat that this player controls. Null if they only watch: the status then stays `ready`. */
  readonly seat: number | null;
  readonly canPause: boolean;
  /** Whether its result may enter the high scores. */
  readonly countsForScore: boolean;
  /** It is practice, or a site's controller has had a hand in it, so it is neither scored nor saved. */
  readonly isAssisted?: boolean;
  /** That controller gave the latest tick's input, so the game need not wait for a player who leaves. */
  readonly isSelfPlaying?: boolean;
  /** If not, the panels keep the score and lives of a new game. */
  readonly showsScore: boolean;
  /** Whether a new game replaces it as soon as the player comes to play. */
  readonly yieldsToPlayer: boolean;
  /** Whether it wants frames under these conditions. */
  canRun(conditions: { onScreen: boolean; reducedMotion: boolean }): boolean;
}

/** The outcome of advancing a driver. */
export interface Progress<State extends GameState = GameState> {
  /** The state one tick before the driver's own. Left out if no tick was played. */
  readonly previous?: State;
  /** A driver that plays a tick again, as a rollback does, reports its events only once. */
  readonly events: Frame<State>['events'];
  /** The state does not follow from the last one: the driver started over, or seeked. */
  readonly jumped?: boolean;
  /** The number to show, from a driver that counts down by a clock of its own. */
  readonly countdown?: number;
  /** It has no more to play, though its game may not be over. It is then paused. */
  readonly isSpent?: boolean;
}

/** Owns a game's state and advances it. A session holds one driver at a time. */
export interface Driver<T extends EngineTypes = EngineTypes> extends DriverTraits {
  /** The game so far, if it is written down. */
  readonly recording?: Pick<Recording<T>, 'state' | 'toReplay'>;
  /** How many times faster than real time it wants its ticks. 1 if left out. */
  speed?(): number;
  getState(): T['state'];
  /** Called once a frame with the whole ticks that have come due, which may be none. */
  advance(ticks: number): Progress<T['state']>;
  /** Applies a command between ticks. Throws to refuse it. */
  dispatch(command: T['command']): void;
  /** Called when another driver replaces it. */
  dispose?(): void;
}
