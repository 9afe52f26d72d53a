/** What `tour` and `party` add to the state. */
import { ballAt } from '../create.js';
import type { RollABallCube } from '../types.js';
import type { Ball, World } from '../world.js';
import type { Vector } from './shapes.js';
import { tileBeside, type Tile } from './tiles.js';
import { restingOn, type Yard } from './yard.js';

export interface YardBall extends Ball {
  /** Ticks for which it may still jump, having left the ground. */
  graceTicks: number;
  /** Ticks since it fell out of the yard; 0 while it is in play. */
  fallTicks: number;
  /** The index of the tile that it comes back to. */
  safeTile: number;
}

export type YardCube = RollABallCube & Vector;

export interface YardWorld extends World {
  level: number;
  won: boolean;
  players: YardBall[];
  cubes: readonly YardCube[];
  /** Ticks played in this yard. The bars move by it. */
  yardTicks: number;
}

export const ballOn = (tile: Tile): YardBall => ({
  ...ballAt([0, 0]),
  ...restingOn(tile),
  graceTicks: 0,
  fallTicks: 0,
  safeTile: tile.index,
});

/** In tiles from the start. Player 1 is at the right and 2 at the left, as their keys are. */
const START_OFFSETS = [[0], [1, -1], [1, -1, 0]];

export const lineUp = (yard: Yard, count: number): YardBall[] =>
  (START_OFFSETS[count - 1] ?? []).map((x) => ({
    ...ballOn(tileBeside(yard, yard.start, { x, z: 0 }) as Tile),
    safeTile: yard.start.index,
  }));
