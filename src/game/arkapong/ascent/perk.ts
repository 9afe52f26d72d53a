/** What a perk is. Each lives in a file of its own in perks/, and has a line in perks/index.ts. */
import type { Point } from '../../core/geometry.js';
import type { Brick } from '../campaign/world.js';
import type { AscentBall, AscentWorld } from './world.js';

/** Every hook is given `copies`: how many of the perk the player has. */
export interface Perk {
  /** Replays and translations know it by this. */
  readonly name: string;
  /** Its card, in English. */
  readonly title: string;
  readonly line: string;
  /** Path data, to be stroked on a 24 by 24 square. */
  readonly icon: string;
  readonly color: 'accent' | 'red' | 'orange' | 'yellow' | 'green' | 'blue' | 'violet';
  /** Offered only after a floor that was cleared without a miss, or fast. */
  readonly isRare?: boolean;
  /** The most copies that a run can have. */
  readonly most: number;
  /** How much the autopilot wants it, against the others. */
  readonly appeal: number;
  /** It is offered only where this holds. */
  isOffered?(world: AscentWorld): boolean;

  onTake?(world: AscentWorld): void;
  onFloor?(world: AscentWorld, copies: number): void;
  /** A lone ball is served: at the start of a life or a floor, or after it was recalled. */
  onServe?(world: AscentWorld, copies: number): void;
  onTick?(world: AscentWorld, copies: number): void;
  onReturn?(world: AscentWorld, copies: number, ball: AscentBall): void;
  /** The ball has bounced off the top or the bottom, or off the far wall. */
  onWall?(world: AscentWorld, copies: number, ball: AscentBall, isFar: boolean): void;
  /** After a ball has hit a brick that can break. */
  onHit?(world: AscentWorld, copies: number, ball: AscentBall, brick: Brick): void;
  /** A brick has broken, by whatever means. */
  onBreak?(world: AscentWorld, copies: number, at: Point): void;
  onBallLost?(world: AscentWorld, copies: number): void;
  /** Whether it keeps a ball that has passed the paddle. */
  saves?(world: AscentWorld, copies: number, ball: AscentBall): boolean;

  /** Factors on the paddle's length, a ball's speed and the points. */
  length?(copies: number): number;
  speed?(world: AscentWorld, copies: number, ball: AscentBall): number;
  worth?(world: AscentWorld, copies: number): number;
}
