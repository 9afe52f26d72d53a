/** Cubes come back, and a golden one shows now and then. */
import { pick } from '../../core/random.js';
import { seconds } from '../../core/rules.js';
import { distanceTo, type Spot } from '../world.js';
import { isOpen } from '../yards/routes.js';
import { SIDES, tileBeside, type Tile } from '../yards/tiles.js';
import { restingOn, yardOf, type Yard } from '../yards/yard.js';
import type { PartyWorld } from './world.js';

export const GOLDEN_VALUE = 3;
export const CUBES_AT_ONCE = 6;
const RETURN_TICKS = seconds(1.5);
const GOLDEN_EVERY = seconds(12);
const GOLDEN_STAYS = seconds(8);
/** From any ball or other cube. */
const SPACING = 4;

/** Level, and not beside a wall, so that taking a cube need not cost a point. */
export const cubeTiles = (yard: Yard): Tile[] =>
  yard.tiles.filter(
    (tile) =>
      isOpen(tile) &&
      tile.ground !== 'ramp' &&
      !tile.boost &&
      SIDES.every((way) => tileBeside(yard, tile, way)?.ground !== 'wall'),
  );

export function addCube(world: PartyWorld, value = 1): void {
  const taken: Spot[] = [...world.cubes, ...world.players];
  const tiles = cubeTiles(yardOf(world));
  const isClear = (tile: Tile): boolean =>
    taken.every((other) => distanceTo(other, tile) >= SPACING);
  const tile = (pick(world, tiles.filter(isClear)) ?? pick(world, tiles)) as Tile;
  world.cubes = [...world.cubes, { ...restingOn(tile), value }];
}

/** Ticks until the golden cube goes, if nobody takes it. */
export const goldenTicksLeft = ({ yardTicks }: PartyWorld): number =>
  GOLDEN_STAYS - (yardTicks % GOLDEN_EVERY);

export function restock(world: PartyWorld): void {
  const { yardTicks } = world;
  for (const event of world.events) {
    if (event.type === 'cube' && event.value === 1)
      world.returns = [...world.returns, yardTicks + RETURN_TICKS];
  }
  while (world.returns[0] === yardTicks) {
    world.returns = world.returns.slice(1);
    addCube(world);
  }
  if (goldenTicksLeft(world) === 0) world.cubes = world.cubes.filter(({ value }) => value === 1);
  if (yardTicks % GOLDEN_EVERY > 0) return;
  addCube(world, GOLDEN_VALUE);
  world.events.push({ type: 'goldenCube' });
}
