import { overlaps, type Box } from '../core/geometry.js';
import { pick, wholeBetween } from '../core/random.js';
import type { ArkapongOptions, BlockKind } from './types.js';
import { ballBox, servingSpot, type World } from './world.js';

interface BlockSpec {
  kind: BlockKind;
  option: keyof ArkapongOptions;
  count: number;
  width: number;
}

/** The wide ones come first, while there is most room. */
const SPECS: readonly BlockSpec[] = [
  { kind: 'grow', option: 'growBlock', count: 1, width: 5 },
  { kind: 'shrink', option: 'shrinkBlock', count: 1, width: 5 },
  { kind: 'splitter', option: 'splitterBlock', count: 1, width: 5 },
  { kind: 'wind', option: 'windBlock', count: 1, width: 5 },
  { kind: 'points', option: 'pointsBlocks', count: 10, width: 2 },
];

const HEIGHT = 2;
const SIDE_CLEARANCE = 6;
const BALL_CLEARANCE = 1.5;
const ROOMY_TRIES = 20;

function isFree(world: World, place: Box, gap: number): boolean {
  return (
    !world.blocks.some((block) => overlaps(place, block, gap)) &&
    !world.balls.some((ball) => overlaps(place, ballBox(ball), BALL_CLEARANCE)) &&
    !overlaps(place, ballBox(servingSpot(world)), BALL_CLEARANCE) &&
    !(world.muncher && overlaps(place, world.muncher, gap))
  );
}

/** A few tries for a place with air around it; in a crowd, any place at all. */
function findPlace(world: World, width: number): Box | undefined {
  const lastX = world.columns - SIDE_CLEARANCE - width;
  const lastY = world.rows - HEIGHT;
  for (let tries = 0; tries < ROOMY_TRIES; tries++) {
    const x = wholeBetween(world, SIDE_CLEARANCE, lastX);
    const place = { x, y: wholeBetween(world, 0, lastY), width, height: HEIGHT };
    if (isFree(world, place, 1)) return place;
  }
  const places: Box[] = [];
  for (let x = SIDE_CLEARANCE; x <= lastX; x++) {
    for (let y = 0; y <= lastY; y++) places.push({ x, y, width, height: HEIGHT });
  }
  return pick(
    world,
    places.filter((place) => isFree(world, place, 0)),
  );
}

/** Adds the blocks that the options call for. One that finds no room is tried again next tick. */
export function refillBlocks(world: World): void {
  const { options, blocks } = world;
  const wanted = SPECS.reduce((sum, { option, count }) => sum + (options[option] ? count : 0), 0);
  if (blocks.length === wanted) return;
  for (const { kind, option, count, width } of SPECS) {
    if (!options[option]) continue;
    for (let has = world.blocks.filter((block) => block.kind === kind).length; has < count; has++) {
      const place = findPlace(world, width);
      if (!place) break;
      world.blocks = [...world.blocks, { id: world.nextId++, kind, ...place }];
    }
  }
}

export function removeUnwantedBlocks(world: World): void {
  world.blocks = world.blocks.filter((block) =>
    SPECS.some(({ kind, option }) => kind === block.kind && world.options[option]),
  );
}
