import type { GameSetup, GameState, Rules } from './rules.js';

/** A change to a game between two ticks. It is plain JSON, so it can be stored or sent. */
export interface GameCommand {
  readonly type: string;
}

/** The types that one game's rules work with. */
export interface EngineTypes {
  state: GameState;
  input: unknown;
  command: GameCommand;
  setup: GameSetup;
}

/** A game's result so far, for one seat. */
export interface Outcome {
  score: number;
  won: boolean;
  /** Every seat's, in a game for several. */
  scores?: number[];
  /** Indexes into `scores`: several for a tie. */
  winners?: number[];
  /** The time that was set, in a race that was finished. */
  timeMs?: number;
}

/** Packs a tick's input into the bytes that a replay stores. Every tick of a game has the same number. */
export interface InputCodec<State, Input> {
  /** Each number is stored modulo 256. */
  pack(input: Input | undefined, state: State): number[];
  unpack(bytes: Uint8Array): Input;
}

/** The rules of one mode of a game. Only its `step` and `apply` change a state. */
export type Engine<T extends EngineTypes = EngineTypes> = Rules<
  T['state'],
  T['input'],
  T['setup']
> &
  Replayable<T['state'], T['input'], T['command'], T['setup']>;

interface Replayable<State, Input, Command, Setup> {
  /** Rises when a change would alter a released replay. The older rules must then stay playable. */
  readonly version: number;
  /** The earlier versions, for their replays. */
  readonly older?: readonly Engine[];
  readonly codec: InputCodec<State, Input>;
  /** As `create`, but it also takes the setups that only an earlier release accepted. */
  recreate?(setup: Setup): State;
  /** The state after a command, or the same state if it has no effect. Throws on a bad one. */
  apply(state: State, command: Command): State;
  outcome(state: State, seat: number): Outcome;
}

/** The first state of a game whose setup may come from a save or a replay. */
export const firstStateOf = <T extends EngineTypes>(
  engine: Engine<T>,
  setup: T['setup'],
): T['state'] => (engine.recreate ?? engine.create)(setup);

/** The engine itself or one of its `older`. Undefined if that version is not kept. */
export const engineOfVersion = <T extends EngineTypes>(
  engine: Engine<T>,
  version: number,
): Engine<T> | undefined =>
  [engine, ...(engine.older ?? [])].find((each) => each.version === version) as Engine<T>;

/** A game's engines, by the name of their mode. */
export type Engines<T extends EngineTypes = EngineTypes> = Readonly<Record<string, Engine<T>>>;

/** Reads a byte as a number from -128 to 127. */
export const signed = (byte = 0): number => (byte << 24) >> 24;
