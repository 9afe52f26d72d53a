import { pick } from '../core/random.js';
import { seconds } from '../core/rules.js';
import {
  centreOfTile,
  cheapest,
  DIRECTIONS,
  neighbour,
  OPPOSITE,
  squaredDistance,
  tileAt,
} from './grid.js';
import { chaserSpeed, hunterGait, tilesPerTick } from './levels.js';
import { roamingMode } from './moods.js';
import { targetOf } from './targets.js';
import { chaserCanStep } from './survey.js';
import { isOpen, travel } from './travel.js';
import type { Direction } from './types.js';
import { homeOf, type Chaser, type World } from './world.js';

const TUNNEL_TICKS = seconds(1);
/** In tiles. */
const WAKING_DISTANCE = 3;
const CAUGHT_SPEED = tilesPerTick(150);

/** Tiles a tick. */
export function speedOf(world: World, chaser: Chaser): number {
  if (chaser.mode === 'caught') return CAUGHT_SPEED;
  if (chaser.tunnelTicks > 0 || chaser.mode === 'home') return chaserSpeed(world, 'tunnel');
  if (chaser.isBlue) return chaserSpeed(world, 'frightened');
  return chaserSpeed(world, chaser.role === 'hunter' ? hunterGait(world) : 'chaser');
}

/** The direction in which `steps` decreases. */
function downhill(
  { layout }: World,
  tile: number,
  steps: readonly number[],
): Direction | undefined {
  return DIRECTIONS.find((direction) => {
    const next = neighbour(layout, tile, direction);
    return steps[next] === (steps[tile] as number) - 1 && chaserCanStep(layout, next, tile);
  });
}

function roam(world: World, chaser: Chaser, tile: number): Direction | undefined {
  const { layout } = world;
  const open = DIRECTIONS.filter((direction) => isOpen(layout, chaser, direction));
  const onward = open.filter((direction) => direction !== OPPOSITE[chaser.direction]);
  // In a dead end the only way is back.
  if (onward.length < 2) return onward[0] ?? open[0];

  const target = targetOf(world, chaser);
  const distanceBy = (direction: Direction): number =>
    squaredDistance(centreOfTile(layout, neighbour(layout, tile, direction)), target);
  if (!chaser.isBlue) return cheapest(onward, distanceBy);
  const farthest = Math.max(...onward.map(distanceBy));
  return pick(
    world,
    onward.filter((direction) => distanceBy(direction) === farthest),
  );
}

function chooseWay(world: World, chaser: Chaser): Direction | undefined {
  const { stepsOut } = world.layout;
  const stepsHome = homeOf(world, chaser)?.steps ?? world.layout.stepsHome;
  const tile = tileAt(world.layout, chaser);
  if (chaser.mode === 'caught') {
    if (stepsHome[tile] !== 0) return downhill(world, tile, stepsHome);
    // On the open floor it waits for the player to move off, or it would wake up on top of them.
    if (
      stepsOut[tile] === 0 &&
      squaredDistance(chaser, world.player) < WAKING_DISTANCE * WAKING_DISTANCE
    )
      return;
    chaser.mode = 'home';
  }
  if (chaser.mode === 'home') {
    if (stepsOut[tile] !== 0) return downhill(world, tile, stepsOut);
    chaser.mode = roamingMode(world, chaser);
  }
  return roam(world, chaser, tile);
}

export function moveChasers(world: World): void {
  for (const chaser of world.chasers) {
    if (chaser.isWaiting) continue;
    const distance = speedOf(world, chaser);
    const hasWrapped = travel(world.layout, chaser, distance, () => chooseWay(world, chaser));
    chaser.tunnelTicks = hasWrapped ? TUNNEL_TICKS : Math.max(0, chaser.tunnelTicks - 1);
  }
}
