import type { Inputs } from '../devices/inputs.js';
import type { KeyMap } from '../devices/keys.js';
import type { GameSetup, GameState, Rules } from '../game/core/rules.js';
import type { GameResult } from './terms.js';

/**
 * The values of a game that are shown outside its arena. React looks at a tick only if one of them
 * changed, so a game adds whatever else its parts show: its level, say, or its clock.
 */
export interface Summary {
  readonly score: number;
  readonly lives: number;
  /** Each player's, in a game for several. `score` is then player 1's. */
  readonly scores?: readonly number[];
}

/** What the store needs to know of a game. */
export interface Playable<
  State extends GameState = GameState,
  Input = unknown,
  Setup extends GameSetup = GameSetup,
> {
  /** Its `data-game`, the `game` of its callbacks, and the prefix of its messages' names. */
  readonly id: string;
  readonly rules: Rules<State, Input, Setup>;
  /** Its movement keys, unless the site says otherwise. */
  readonly keys: KeyMap;
  /** Its own text, in English. */
  readonly messages: Readonly<Record<string, string>>;
  /** Makes what turns the player's hands into each tick's input. Called once a game. */
  createControls(): { read(inputs: Inputs, state: State): Input };
  summarize(state: State): Summary;
  /** How a finished game went, for `onGameOver`. */
  outcome(state: State): Pick<GameResult, 'won' | 'scores' | 'winners'>;
  /** For a game that a player may go on with after its end. */
  readonly playOn?: { isOffered(state: State): boolean; next(state: State): State };
  /** What a finished game's high score notes, or null if it is no entry for the table. */
  scoreDetails(state: State): { tiebreak: number; notes: string[] } | null;
  /** Names a new game that has a table of its own, as in a site's maze. Empty for the usual one. */
  variantOf?(state: State): string;
  /** What the next game keeps of this one. It wins over the site's setup. */
  carryOver?(state: State): Partial<Setup>;
}
