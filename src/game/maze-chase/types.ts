/** The public types of the rules. Positions are in tiles; the first tile's centre is (0.5, 0.5). */
import type { GameRules } from '../core/gameRules.js';
import type { GameEvent, GameSetup, GameState } from '../core/rules.js';
import type { Problem } from '../core/text.js';

export type Direction = 'up' | 'down' | 'left' | 'right';
export type ChaserRole = 'hunter' | 'ambusher' | 'flanker' | 'drifter';
export type ChaserMode = 'home' | 'scatter' | 'chase' | 'frightened' | 'caught';

export interface MazeChaseSetup extends GameSetup {
  /** A maze as text, played on every level. If left out, three built-in mazes take turns. */
  maze?: string;
  /** The first level, 1 to 255. 1 if left out. */
  level?: number;
  /** Clearing it wins. 1 to 255; 13 if left out. */
  lastLevel?: number;
  /** In hunt: 2 to 4. 4 if left out. */
  players?: number;
}

/** One seat's input in hunt. */
export interface MazeSeatInput {
  turn?: Direction;
  /** Makes a bat dash, if it has rested. */
  dash?: boolean;
}

/** One tick's input. It is not remembered, so repeat it until the turn is taken. */
export interface MazeChaseInput {
  turn?: Direction;
  /** In hunt, by seat, in place of `turn`. */
  players?: readonly (MazeSeatInput | undefined)[];
}

export interface MazeActor {
  readonly x: number;
  readonly y: number;
  readonly direction: Direction;
}

export interface MazeChaser extends MazeActor {
  readonly role: ChaserRole;
  readonly mode: ChaserMode;
  /** The tile that it heads for or, when frightened, flees from. */
  readonly target: { readonly x: number; readonly y: number };
}

export interface MazeChaseState extends GameState {
  readonly events: readonly GameEvent[];
  readonly score: number;
  readonly lives: number;
  readonly level: number;
  readonly won: boolean;
  /** The maze as rows of text, with the dots that are left. */
  readonly tiles: readonly string[];
  /** Pellets included. */
  readonly dotsLeft: number;
  readonly player: MazeActor;
  readonly chasers: readonly MazeChaser[];
  readonly bonus: { readonly x: number; readonly y: number; readonly points: number } | null;
  /** In hunt, by seat. */
  readonly scores?: readonly number[];
  /** Indexes into `scores`. Empty until the game is over. */
  readonly winners?: readonly number[];
  /** In hunt: the seat that is the `player` now. */
  readonly firefly?: number;
}

export interface MazeChaseRules extends GameRules<
  MazeChaseState,
  MazeChaseInput,
  MazeChaseSetup,
  { type: 'playOn' }
> {
  /** Takes a game that has just been won on to its next level. Any other is returned as it is. */
  playOn(state: MazeChaseState): MazeChaseState;
  /** Every problem of a maze's text, up to 100: its errors or, if it has none, any warnings. */
  check(text: string): Problem[];
}
