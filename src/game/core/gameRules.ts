/** What `defineRules` takes and gives. */
import type { Engine, GameCommand, InputCodec, Outcome } from './engine.js';
import type { Difficulty, GameSetup, GameState } from './rules.js';

/** What a definition's `create` is given: checked, and with the defaults filled in. */
export type CheckedSetup<Own = unknown> = Partial<Own> & {
  seed: number;
  difficulty: Difficulty;
  /** Given only to a further mode. */
  mode?: string;
};

/** TypeScript infers `over: false` from a first state. Later states need `boolean`. */
export type LaterState<State> = {
  [Key in keyof State]: Key extends 'over' | 'won' ? State[Key] | boolean : State[Key];
};

/** A game's rules as its author writes them. docs/reference/rules.md explains each field. */
export interface RulesDefinition<
  State extends GameState = GameState,
  Action extends string = string,
  Input extends object = Record<Action, boolean>,
  Own extends object = object,
  Command extends GameCommand = never,
> {
  /** Up to 40 lower-case letters, digits and hyphens. Replays, boards and stored data are named by it. */
  id: string;
  /** Raise it whenever the same setup and inputs would give another game. */
  version: number;
  /** The buttons that a player can hold: 1 to 16 names. */
  actions: readonly Action[];
  /** The first state: `{ tick: 0, over: false, score }` and any other plain JSON. */
  create(setup: CheckedSetup<Own>): State;
  /** A new state, with `tick` one higher. It must not change the state that it is given. */
  step(state: NoInfer<LaterState<State>>, input: NoInfer<Input>): NoInfer<LaterState<State>>;
  /** A good player's input for the next tick. */
  autopilot?(state: NoInfer<LaterState<State>>): NoInfer<Partial<Input>>;
  /** The state's own `score` and `won` if left out. */
  outcome?(state: NoInfer<LaterState<State>>, seat: number): Outcome;
  /** For an input other than buttons. `step` is then given the input as it comes. */
  codec?: InputCodec<NoInfer<LaterState<State>>, Input>;
  /** Plays a command between two ticks. Every command is refused if it is left out. */
  apply?(state: NoInfer<LaterState<State>>, command: Command): NoInfer<LaterState<State>>;
  /** The fields of a setup beyond `seed` and `difficulty`. `create` must check their values. */
  setupFields?: readonly string[];
  /** As `create`, for a stored game whose setup a new game may no longer have. */
  recreate?(setup: CheckedSetup<Own>): NoInfer<LaterState<State>>;
  /** Further modes, by name. */
  modes?: Readonly<
    Record<string, NoInfer<ModeDefinition<LaterState<State>, Action, Input, Own, Command>>>
  >;
  /** Earlier versions of this game, which still play their replays. */
  older?: readonly Engine[];
}

/** A further mode. It has the game's `version` and `actions` unless it names its own. */
export type ModeDefinition<
  State extends GameState = GameState,
  Action extends string = string,
  Input extends object = Record<Action, boolean>,
  Own extends object = object,
  Command extends GameCommand = never,
> = Omit<
  RulesDefinition<State, Action, Input, Own, Command>,
  'id' | 'version' | 'actions' | 'modes' | 'older'
> & { version?: number; actions?: readonly Action[] };

/** A game's rules, ready to play, record and verify. `version` and `codec` are the classic mode's. */
export interface GameRules<
  State extends GameState = GameState,
  Input = unknown,
  Setup extends GameSetup = GameSetup,
  Command extends GameCommand = GameCommand,
> extends Engine<{ state: State; input: Input; setup: Setup; command: Command }> {
  readonly id: string;
  readonly actions: readonly string[];
  /** If false, `autopilot` presses nothing. */
  readonly hasAutopilot: boolean;
  /** The modes other than `classic`, by name. */
  readonly modes: Readonly<Record<string, GameRules<State, Input, Setup, Command>>>;
  /** Every earlier version that is kept. */
  readonly older: readonly GameRules[];
}
