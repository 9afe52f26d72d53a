/** A yard, built from its plan. It never changes, so a state holds only its number. */
import { seconds } from '../../core/rules.js';
import { BALL_RADIUS, distanceTo, nearestOf, type Spot } from '../world.js';
import { barAt } from './bars.js';
import type { BarPlan, YardPlan } from './plan.js';
import { YARD_PLANS } from './plans/index.js';
import { contactWithCapsule, type Capsule, type Vector } from './shapes.js';
import { isGround, readGrid, SIDES, TILE, tileBeside, tilesAround, topOf } from './tiles.js';
import type { Block, Grid, Tile } from './tiles.js';

export const BUMPER_RADIUS = 0.6;
const WALL_HEIGHT = 0.9;
const WALL_THICKNESS = 0.5;
/** Out of a rolling ball's reach, and well within a jump's. */
const AIR_CUBE_LIFT = 1.8;
/** How many moments of a bar's round are looked at, to find the tiles that it sweeps. */
const SWEEP_SAMPLES = 32;

export interface Yard extends Grid {
  readonly plan: YardPlan;
  readonly start: Tile;
  readonly cubes: readonly Vector[];
  readonly walls: readonly Block[];
  readonly bumpers: readonly Capsule[];
  readonly bars: readonly BarPlan[];
  /** By tile: the blocks that a ball over it can touch. */
  readonly floorsNear: readonly (readonly Block[])[];
  readonly wallsNear: readonly (readonly Block[])[];
  /** Where a ball that is left alone comes to no harm. */
  readonly safeTiles: ReadonlySet<Tile>;
}

/** Where the centre of a ball is that rests in the middle of a tile. */
export const restingOn = ({ x, y, z }: Tile): Vector => ({ x, y: y + BALL_RADIUS, z });

const highestOf = (tiles: readonly Tile[], near: Spot): number =>
  Math.max(
    ...tiles.map((tile) => topOf(tile, { x: (tile.x + near.x) / 2, z: (tile.z + near.z) / 2 })),
  );

/** A wall touches the ground beside it: it is thin along a yard's edge, and a whole tile inside the yard. */
function wallOn(grid: Grid, tile: Tile): Block | undefined {
  const beside = tilesAround(grid, tile).filter(isGround);
  if (beside.length === 0) return;
  function spanOf(axis: 'x' | 'z'): [middle: number, half: number] {
    const ways = new Set(beside.map((other) => Math.sign(other[axis] - tile[axis])));
    const [way = 0] = ways;
    if (ways.size > 1 || way === 0) return [tile[axis], TILE / 2];
    return [tile[axis] + (way * (TILE - WALL_THICKNESS)) / 2, WALL_THICKNESS / 2];
  }
  const [[x, halfX], [z, halfZ]] = [spanOf('x'), spanOf('z')];
  const ramp = SIDES.map((way) => tileBeside(grid, tile, way)).find(
    (other) => other?.ground === 'ramp',
  );
  const y = (ramp?.y ?? highestOf(beside, tile)) + WALL_HEIGHT;
  return { x, y, z, halfX, halfZ, slopeX: ramp?.slopeX ?? 0, slopeZ: ramp?.slopeZ ?? 0 };
}

/** One over a gap is as high as if it were over the highest of the nearest ground. */
function cubeOn(grid: Grid, tile: Tile): Vector {
  const ground = grid.tiles.filter(isGround);
  const reach = distanceTo(nearestOf(ground, tile), tile) + TILE / 10;
  const floor = Math.max(
    ...ground.filter((other) => distanceTo(other, tile) < reach).map(({ y }) => y),
  );
  return { x: tile.x, y: floor + BALL_RADIUS + (tile.mark === '+' ? AIR_CUBE_LIFT : 0), z: tile.z };
}

function bumperOn(tile: Tile): Capsule {
  const to = restingOn(tile);
  return { from: { ...to, y: tile.y }, to, radius: BUMPER_RADIUS };
}

function safeTilesOf(grid: Grid, bars: readonly BarPlan[]): Set<Tile> {
  const sweep = bars.flatMap((bar) =>
    Array.from({ length: SWEEP_SAMPLES }, (_, sample) =>
      barAt(grid, bar, (seconds(bar.seconds) * sample) / SWEEP_SAMPLES),
    ),
  );
  const isSafe = (tile: Tile): boolean =>
    tile.ground === 'floor' &&
    !tile.boost &&
    tile.mark !== 'o' &&
    SIDES.every((way) => (tileBeside(grid, tile, way)?.ground ?? 'gap') !== 'gap') &&
    sweep.every((bar) => contactWithCapsule(restingOn(tile), bar).gap > 0.2);
  return new Set(grid.tiles.filter(isSafe));
}

export function buildYard(plan: YardPlan): Yard {
  const grid = readGrid(plan.map);
  const { bars = [] } = plan;
  const marked = (marks: string): Tile[] => grid.tiles.filter(({ mark }) => marks.includes(mark));
  const walls = grid.tiles.map((tile) => (tile.ground === 'wall' ? wallOn(grid, tile) : undefined));
  const near = grid.tiles.map((tile) => [tile, ...tilesAround(grid, tile)]);
  return {
    ...grid,
    plan,
    bars,
    start: marked('S')[0] as Tile,
    cubes: marked('*+').map((tile) => cubeOn(grid, tile)),
    bumpers: marked('o').map(bumperOn),
    walls: walls.flatMap((wall) => wall ?? []),
    floorsNear: near.map((tiles) => tiles.filter(isGround)),
    wallsNear: near.map((tiles) => tiles.flatMap(({ index }) => walls[index] ?? [])),
    safeTiles: safeTilesOf(grid, bars),
  };
}

const built: Yard[] = [];

export const yardOf = ({ level }: { level: number }): Yard =>
  (built[level] ??= buildYard(YARD_PLANS[level - 1] as YardPlan));
