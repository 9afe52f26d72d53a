/** The train: woken bats that fly along the very path that the player took. */
import { clamp, type Point } from '../../core/geometry.js';
import { seconds } from '../../core/rules.js';
import { cellAt } from '../food.js';
import { isFloor, OPPOSITE, snapToTile, squaredDistance } from '../grid.js';
import type { Direction, MazeActor } from '../types.js';
import { speedOf, trainOf, type Bat, type RushWorld } from './world.js';

export const MAX_TRAIN = 30;
/** In tiles. */
export const FULL_GAP = 3.5;
const SPACING = 0.9;
const WAKING_DISTANCE = 1.25;
const WAKING_TICKS = seconds(0.5);
/** In tiles a tick. A player may stand still for about a second and a half. */
const GAP_CHANGE = 0.032;
/** As shares of the player's speed. */
const [TOP_SPEED, FRIGHTENED_SPEED] = [1.3, 0.3];

/** Every stretch of the path lies along one lane. */
const lengthOf = (from: Point, to: Point): number =>
  Math.abs(to.x - from.x) + Math.abs(to.y - from.y);

function directionOf(from: Point, to: Point): Direction {
  if (from.x !== to.x) return from.x < to.x ? 'right' : 'left';
  return from.y < to.y ? 'down' : 'up';
}

/** Notes where the player has turned in this tick. Returns how much longer the path has become. */
function extendPath(world: RushWorld, before: MazeActor): number {
  const { player } = world;
  if (player.direction === before.direction) return lengthOf(before, player);
  const isReversal = player.direction === OPPOSITE[before.direction];
  const corner = isReversal ? { x: before.x, y: before.y } : snapToTile(player);
  world.corners = [corner, ...world.corners];
  return lengthOf(before, corner) + lengthOf(corner, player);
}

/** Puts each bat at its distance behind the player, or at the path's end, and forgets the path that none can need. */
function placeTrain(world: RushWorld, train: readonly Bat[]): void {
  const { corners, player } = world;
  const needed = Math.max(FULL_GAP + MAX_TRAIN * SPACING, train.at(-1)?.behind ?? 0);
  let [near, covered, next]: [Point, number, number] = [player, 0, 0];
  for (const [index, far] of corners.entries()) {
    const length = lengthOf(far, near);
    const isEnd = index === corners.length - 1;
    for (
      let bat = train[next];
      bat && (isEnd || bat.behind <= covered + length);
      bat = train[++next]
    ) {
      bat.behind = Math.min(bat.behind, covered + length);
      const share = length > 0 ? (bat.behind - covered) / length : 0;
      bat.x = near.x + (far.x - near.x) * share;
      bat.y = near.y + (far.y - near.y) * share;
      bat.direction = directionOf(far, near);
    }
    [near, covered] = [far, covered + length];
    if (covered > needed && !isEnd) return void (world.corners = corners.slice(0, index + 1));
  }
}

/** Call it once the player has moved from `before`. */
export function moveTrain(world: RushWorld, before: MazeActor): void {
  const moved = extendPath(world, before);
  const isCalm = moved > 0 || world.frightTicks > 0 || !world.isMoving;
  world.gap = clamp(world.gap + (isCalm ? GAP_CHANGE : -GAP_CHANGE), 0, FULL_GAP);
  const [train, speed] = [trainOf(world), speedOf(world)];
  let place = world.gap;
  for (const bat of train) {
    const reach = speed * (bat.isBlue ? FRIGHTENED_SPEED : TOP_SPEED);
    bat.behind = Math.max(place, bat.behind + moved - reach);
    place = bat.behind + SPACING;
  }
  placeTrain(world, train);
}

/** Ends the path short of any new wall. Bats that were beyond it gather there. */
export function cutTrain(world: RushWorld): void {
  const kept: Point[] = [];
  let near: Point = world.player;
  for (const far of world.corners) {
    const steps = Math.ceil(2 * lengthOf(near, far));
    const pointAt = (step: number): Point => ({
      x: near.x + ((far.x - near.x) * step) / steps,
      y: near.y + ((far.y - near.y) * step) / steps,
    });
    let step = 1;
    while (step <= steps && isFloor(cellAt(world.tiles, pointAt(step)))) step++;
    kept.push(step > steps ? far : snapToTile(pointAt(step - 1)));
    if (step <= steps) break;
    near = far;
  }
  world.corners = kept;
  placeTrain(world, trainOf(world));
}

function join(world: RushWorld, bat: Bat): void {
  const behind = (trainOf(world).at(-1)?.behind ?? FULL_GAP - SPACING) + SPACING;
  world.events.push({ type: 'batJoined', x: bat.x, y: bat.y });
  Object.assign(bat, { job: 'train', behind, isBlue: world.frightTicks > 0 });
  // The train is in the order of the list.
  world.chasers = [...world.chasers.filter((other) => other !== bat), bat];
}

export function wakeBats(world: RushWorld): void {
  let room = MAX_TRAIN;
  for (const { job } of world.chasers) if (job === 'train' || job === 'waking') room--;
  for (const bat of world.chasers) {
    if (bat.job === 'waking' && --bat.waitTicks === 0) join(world, bat);
    if (bat.job !== 'asleep' || room === 0) continue;
    if (squaredDistance(bat, world.player) > WAKING_DISTANCE * WAKING_DISTANCE) continue;
    room--;
    Object.assign(bat, { job: 'waking', waitTicks: WAKING_TICKS });
    world.events.push({ type: 'batWoken', x: bat.x, y: bat.y });
  }
}
