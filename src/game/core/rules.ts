import { checkChoice, checkFields, checkNumber } from './check.js';

export const TICKS_PER_SECOND = 60;

/** A span of time in whole ticks. */
export const seconds = (count: number): number => Math.round(count * TICKS_PER_SECOND);

/** A number of ticks in whole milliseconds. */
export const millisecondsOf = (ticks: number): number =>
  Math.round((ticks * 1000) / TICKS_PER_SECOND);

/** The highest version of a game's rules: a replay has six digits for it. */
export const MAX_VERSION = 999_999;

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Something that happened in a tick. Later releases may add types. */
export interface GameEvent {
  readonly type: string;
}

/** What makes a solo game shorter or longer. With either, it has its own table and save, and earns no star. */
export interface Limits {
  /** The lives at the start, 1 to 99, in a mode that has lives. */
  lives?: number;
  /** Ends the game after this long, 1 to 7,200, in a mode that has no clock of its own. */
  seconds?: number;
}

/** What the state of every game has. A state is plain JSON. */
export interface GameState {
  /** The mode whose rules play it. The built-in games always name it. */
  readonly mode?: string;
  /** Ticks played, 60 to the second. */
  readonly tick: number;
  readonly over: boolean;
  /** What happened in the latest tick. */
  readonly events?: readonly GameEvent[];
  /** In a game with a clock. */
  readonly ticksLeft?: number;
  /** The setup's `lives` and `seconds`, if it has either. */
  readonly limits?: Limits;
}

/** The type of a state's events. */
export type EventOf<State extends GameState> = NonNullable<State['events']>[number];

export const eventsOf = <State extends GameState>(state: State): readonly EventOf<State>[] =>
  state.events ?? [];

/** What the setup of every game takes. */
export interface GameSetup extends Limits {
  /** The same seed and inputs give the same game. 0 if left out. */
  seed?: number;
  /** `normal` if left out. */
  difficulty?: Difficulty;
  /** `classic` if left out. */
  mode?: string;
}

/** The fields that every setup has, once it is checked. */
export type SharedSetup = Required<Omit<GameSetup, keyof Limits>>;

/** The mode that every game has, and the default. */
export const CLASSIC = 'classic';

/** The daily mode has no rules of its own. It chooses a setup for another mode. */
export const DAILY = 'daily';

/** A game's rules: pure functions that never change their arguments. */
export interface Rules<State extends GameState, Input, Setup extends GameSetup> {
  /** A new game. Throws an error that names a bad value and what is allowed. */
  create(setup?: Setup): State;
  /** The state one tick later. Once `over`, the state it was given. */
  step(state: State, input?: Input): State;
  /** A good player's input for the next tick. */
  autopilot(state: State): Input;
}

/** Checks the shared fields and fills in their defaults. Throws on any other field that is not in `ownFields`. */
export function checkSetup(
  setup: GameSetup,
  ownFields: readonly string[],
  mode: string = CLASSIC,
): SharedSetup {
  checkFields('setup', setup, ['seed', 'difficulty', ...ownFields, 'mode']);
  return {
    mode: checkChoice('mode', setup.mode ?? mode, [mode]),
    seed: checkNumber('seed', setup.seed ?? 0),
    difficulty: checkChoice('difficulty', setup.difficulty ?? 'normal', DIFFICULTIES),
  };
}

/** For the draft of a state that a tick changes in place. */
export type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };
