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

/** A game's rules, with their private state and their commands. Nothing else changes a game. */
export type Engine<T extends EngineTypes = EngineTypes> = Rules<
  T['state'],
  T['input'],
  T['setup']
> &
  Commands<T['state'], T['command']>;

interface Commands<State, Command> {
  /** The state after a command, or the same state if it has no effect. Throws on a bad one. */
  apply(state: State, command: Command): State;
}
