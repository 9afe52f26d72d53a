/** One tick of a floor: the campaign's, with the perks called in at each turn. */
import { centreOf, magnitude } from '../../core/geometry.js';
import { carryBalls } from '../campaign/balls.js';
import { moveBoss } from '../campaign/boss.js';
import { burnFuses, slideBricks } from '../campaign/bricks.js';
import { moveCapsules } from '../campaign/capsules.js';
import { COURT as CAMPAIGN_COURT } from '../campaign/court.js';
import { recallTrappedBalls, runSeeker } from '../campaign/help.js';
import { runLaser } from '../campaign/laser.js';
import { runPowers, speedOfBalls } from '../campaign/powers.js';
import { isBreakable, type Boss, type Brick } from '../campaign/world.js';
import { moveBalls, type Court } from '../flight.js';
import { placePaddle } from '../paddles.js';
import { scaleSpeed } from '../world.js';
import { heldIn } from './perks/index.js';
import type { AscentBall, AscentWorld } from './world.js';

/** The share that each floor adds to the balls' speed, on top of what the campaign's levels add. */
const SPEED_PER_FLOOR = 0.075;

function hit(world: AscentWorld, ball: AscentBall, brick: Brick): boolean {
  const goesThrough = (ball.pierces ?? 0) > 0;
  if (goesThrough) ball.pierces = (ball.pierces ?? 0) - 1;
  // A brick that is gone through must break, or the ball would lie within it.
  const struck = goesThrough ? { ...brick, hitsLeft: 1 } : brick;
  const bounces = CAMPAIGN_COURT.hit(world, ball, struck, 'x');
  for (const [perk, copies] of heldIn(world)) perk.onHit?.(world, copies, ball, brick);
  return bounces && !goesThrough;
}

export const COURT: Court<AscentWorld, Brick | Boss> = {
  obstacles: CAMPAIGN_COURT.obstacles,
  hit: (world, ball, obstacle, axis) =>
    obstacle.kind !== 'boss' && isBreakable(obstacle)
      ? hit(world, ball, obstacle)
      : CAMPAIGN_COURT.hit(world, ball, obstacle, axis),
  returnBall(world, ball, side) {
    CAMPAIGN_COURT.returnBall(world, ball, side);
    if (world.clearTicks !== null) return;
    if (side === 'right') world.returns++;
    for (const [perk, copies] of heldIn(world)) {
      if (side === 'right') perk.onReturn?.(world, copies, ball);
      else perk.onWall?.(world, copies, ball, true);
    }
  },
  saves: (world, ball) =>
    heldIn(world).some(([perk, copies]) => perk.saves?.(world, copies, ball)) ||
    CAMPAIGN_COURT.saves(world, ball),
};

/** Sets the paddle's length and the balls' speeds, by the powers and then by the perks. */
function applyFactors(world: AscentWorld): void {
  const held = heldIn(world);
  const { y } = world.paddles.right;
  runPowers(world);
  const length = held.reduce(
    (product, [perk, copies]) => product * (perk.length?.(copies) ?? 1),
    world.paddles.right.length,
  );
  placePaddle(world, 'right', y, length);
  const usual = speedOfBalls(world) * (1 + SPEED_PER_FLOOR * (world.floor - 1));
  for (const ball of world.balls) {
    const speed = held.reduce(
      (product, [perk, copies]) => product * (perk.speed?.(world, copies, ball) ?? 1),
      usual,
    );
    scaleSpeed(ball, speed / magnitude(ball.vx, ball.vy));
  }
}

/** Passes this tick's events to the perks. The same loop handles the events that they add. */
function answerEvents(world: AscentWorld): void {
  const held = heldIn(world);
  for (const event of world.events) {
    if (event.type === 'brickBreak') world.breaks++;
    const ball = event.type === 'wallHit' && ballNearest(world, event.x);
    for (const [perk, copies] of held) {
      if (event.type === 'brickBreak') perk.onBreak?.(world, copies, centreOf(event));
      else if (event.type === 'ballLost') perk.onBallLost?.(world, copies);
      else if (ball) perk.onWall?.(world, copies, ball, false);
    }
  }
}

/** A ball goes less than 1.5 cells in a tick, even at its fastest. */
const ballNearest = ({ balls, rows }: AscentWorld, x: number): AscentBall | undefined =>
  balls.find((ball) => Math.abs(ball.x - x) < 1.5 && Math.min(ball.y, rows - ball.y) < 2);

function raisePoints(world: AscentWorld): void {
  for (const event of world.events) {
    if (event.type !== 'points') continue;
    const points = heldIn(world).reduce(
      (product, [perk, copies]) => product * (perk.worth?.(world, copies) ?? 1),
      event.points,
    );
    world.score += Math.round(points) - event.points;
    event.points = Math.round(points);
  }
}

export function playFloor(world: AscentWorld, fires: boolean): void {
  const held = heldIn(world);
  const waiting = world.balls.find(({ hold, lastHitBy }) => hold && !lastHitBy);
  world.levelTicks++;
  applyFactors(world);
  slideBricks(world);
  moveBoss(world);
  carryBalls(world, fires);
  if (waiting && !waiting.hold && world.balls.length === 1)
    for (const [perk, copies] of held) perk.onServe?.(world, copies);
  moveBalls(world, COURT);
  for (const [perk, copies] of held) perk.onTick?.(world, copies);
  runLaser(world, fires);
  burnFuses(world);
  moveCapsules(world);
  runSeeker(world);
  recallTrappedBalls(world);
  answerEvents(world);
  raisePoints(world);
}
