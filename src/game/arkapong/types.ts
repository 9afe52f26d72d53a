/** The public types of the rules. Positions are in cells from the arena's top left corner. */
import type { GameRules } from '../core/gameRules.js';
import type { GameEvent, GameSetup, GameState } from '../core/rules.js';
import type { Problem } from '../core/text.js';

/** The eight options, in the order of their keys. */
export interface ArkapongOptions {
  /** The computer plays a paddle in place of the left wall. */
  readonly aiPaddle: boolean;
  /** Paddles reflect as convex arcs. */
  readonly curvedPaddles: boolean;
  /** Ten small blocks to score on. */
  readonly pointsBlocks: boolean;
  /** A block that lengthens the paddle that last hit the ball. */
  readonly growBlock: boolean;
  /** A block that shortens the paddle that last hit the ball. */
  readonly shrinkBlock: boolean;
  /** A block that makes one ball two. */
  readonly splitterBlock: boolean;
  /** A block that changes the wind. */
  readonly windBlock: boolean;
  /** A creature that drops by to eat balls. */
  readonly muncher: boolean;
}

export type Wind = 'none' | 'left' | 'right' | 'up' | 'down';
export type BlockKind = 'points' | 'grow' | 'shrink' | 'splitter' | 'wind';

export type BrickKind =
  'plain' | 'tough' | 'steel' | 'explosive' | 'sliding' | 'portal' | 'splitter' | 'wind';

export type CapsuleKind =
  | 'wide'
  | 'multiball'
  | 'slow'
  | 'fireball'
  | 'catch'
  | 'laser'
  | 'shield'
  | 'life'
  | 'narrow'
  | 'fast';

/** Only `classic` uses `columns` and `rows`. Only `classic` and `versus` use `options`. */
export interface ArkapongSetup extends GameSetup {
  /** The campaign's first level. 1 if left out. */
  level?: number;
  /** A campaign as text. If left out, the thirty built-in levels. */
  levels?: string;
  /** The arena's width in cells, 32 to 200. 48 if left out. */
  columns?: number;
  /** The arena's height in cells, 18 to 120. 27 if left out. */
  rows?: number;
  /** Those left out are off. */
  options?: Partial<ArkapongOptions>;
}

/** One tick's input for a paddle. */
export interface PaddleInput {
  /** From -1 (up, at top speed) to 1 (down). */
  move?: number;
  /** Where the paddle's centre should go, unless `move` moves it. */
  aimY?: number;
}

/** One tick's input for the right paddle. */
export interface ArkapongInput extends PaddleInput {
  /** In the campaign: serves, lets a caught ball go, and shoots. */
  fire?: boolean;
  /** In ascent: takes that perk of the `offer`, 0 to 2. */
  pick?: number;
  /** In versus: the left paddle's. */
  left?: PaddleInput;
}

/** A change between two ticks. */
export interface ArkapongCommand {
  type: 'setOptions';
  options: Partial<ArkapongOptions>;
}

/** A ball's centre, and its velocity in cells a second before wind. */
export interface ArkapongBall {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly vx: number;
  readonly vy: number;
}

export interface ArkapongPaddle {
  /** The paddle's centre. */
  readonly y: number;
  readonly length: number;
}

/** A block, by its top left corner. */
export interface ArkapongBlock {
  readonly id: number;
  readonly kind: BlockKind;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A brick of the campaign, by its top left corner. */
export interface ArkapongBrick {
  readonly id: number;
  readonly kind: BrickKind;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface ArkapongState extends GameState {
  readonly events: readonly GameEvent[];
  readonly columns: number;
  readonly rows: number;
  readonly score: number;
  readonly lives: number;
  readonly options: ArkapongOptions;
  readonly wind: Wind;
  /** Oldest first. */
  readonly balls: readonly ArkapongBall[];
  readonly paddles: { readonly left: ArkapongPaddle; readonly right: ArkapongPaddle };
  readonly blocks: readonly ArkapongBlock[];
  /** By its top left corner; null between visits. */
  readonly muncher: {
    readonly x: number;
    readonly y: number;
    readonly width: number;
    readonly height: number;
  } | null;
  /** In survival and the campaign. */
  readonly multiplier?: number;
  /** In survival, from 1. */
  readonly wave?: number;
  /** In the campaign, as are `won` and `bricks`. */
  readonly level?: number;
  readonly won?: boolean;
  readonly bricks?: readonly ArkapongBrick[];
  /** In ascent, which has those three too: 1 to 10. */
  readonly floor?: number;
  /** The names of the perks to `pick` from. Empty in play. */
  readonly offer?: readonly string[];
  /** Those that have been taken, in order. */
  readonly perks?: readonly string[];
  /** In versus: the right seat's points, then the left's. */
  readonly scores?: readonly number[];
  /** Indexes into `scores`. Empty until the game is over. */
  readonly winners?: readonly number[];
}

export interface ArkapongRules extends GameRules<
  ArkapongState,
  ArkapongInput,
  ArkapongSetup,
  ArkapongCommand
> {
  /** Changes options without a tick. Throws on a name or value that is not an option's. */
  setOptions(state: ArkapongState, options: Partial<ArkapongOptions>): ArkapongState;
  /** Every problem of a campaign's text, up to 100. */
  check(text: string): Problem[];
}
