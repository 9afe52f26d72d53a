import { centreOf, fold, otherLeg, overlaps, type Box } from '../core/geometry.js';
import { between, chance, eitherSign, wholeBetween } from '../core/random.js';
import { seconds, TICKS_PER_SECOND } from '../core/rules.js';
import { placeAfter } from './forecast.js';
import { isWall, paddleBox, resizePaddle } from './paddles.js';
import { ballBox, removeBall, SIDES, type Visit, type World } from './world.js';

export const WIDTH = 4;
const HEIGHT = 3;
/** Cells a second. */
const SPEED = 3;
/** It turns this near the sides: close enough to reach a paddle. */
const SIDE_MARGIN = 0.5;

export const WARNING_TICKS = seconds(1);
export const VISIT_TICKS = seconds(8);
const SPARE_TICKS = seconds(1);
const FIRST_WAIT_TICKS = [seconds(1.5), seconds(3.5)] as const;
const LATER_WAIT_TICKS = [seconds(16), seconds(30)] as const;

// On a path drawn blindly it would catch a lone ball in most visits, and the player could do
// nothing about it. So it looks for a path that the balls will miss: all visit long, or, on a
// bold visit, only for the first moments.
const BOLD_ODDS = 0.2;
const BOLD_LOOKAHEAD_TICKS = seconds(1.5);
/** A fast ball in a small arena leaves few clear paths. */
const PATH_TRIES = 500;
const CROWD_PATH_TRIES = 12;
/** In cells: enough that no ball clips a corner between two ticks. */
const PATH_GAP = 0.3;

/** Where a visit has the Muncher at a given tick. */
export function muncherAt(world: World, visit: Visit, tick: number): Box {
  const elapsed = (tick - visit.arrivalTick) / TICKS_PER_SECOND;
  return {
    x: fold(visit.x + visit.vx * elapsed, SIDE_MARGIN, world.columns - SIDE_MARGIN - WIDTH),
    y: fold(visit.y + visit.vy * elapsed, 0, world.rows - HEIGHT),
    width: WIDTH,
    height: HEIGHT,
  };
}

/** The Muncher, unless it is away or sparing a fresh serve. */
export const hungryMuncher = (world: World): Box | null =>
  world.tick - world.serveTick > SPARE_TICKS ? world.muncher : null;

function drawVisit(world: World): Visit {
  const slope = between(world, 0.2, 0.7);
  return {
    x: between(world, 3, world.columns - 3 - WIDTH),
    y: between(world, 1, world.rows - 1 - HEIGHT),
    vx: eitherSign(world) * otherLeg(slope) * SPEED,
    vy: eitherSign(world) * slope * SPEED,
    arrivalTick: world.tick + WARNING_TICKS,
    hasBitten: false,
  };
}

/** Where the balls will be in each of a visit's first ticks. */
const forecastBalls = (world: World, ticks: number): Box[][] =>
  Array.from({ length: ticks }, (_, age) =>
    world.balls.map((ball) =>
      ballBox(placeAfter(world, ball, (WARNING_TICKS + age) / TICKS_PER_SECOND)),
    ),
  );

/** For how many ticks of the forecast a visit stays clear of the balls. */
function clearTicks(world: World, visit: Visit, forecast: Box[][]): number {
  const meeting = forecast.findIndex((balls, age) => {
    const muncher = muncherAt(world, visit, visit.arrivalTick + age);
    return balls.some((ball) => overlaps(ball, muncher, PATH_GAP));
  });
  return meeting < 0 ? forecast.length : meeting;
}

/** The first random visit that stays clear for `wantedTicks`, or else the one that stays clear longest. */
function chooseVisit(world: World, wantedTicks: number): Visit {
  const forecast = forecastBalls(world, wantedTicks);
  // With several balls in play, an eaten one costs no life, and a long search would only delay the frame.
  const maxTries = world.balls.length > 1 ? CROWD_PATH_TRIES : PATH_TRIES;
  let best = drawVisit(world);
  let bestTicks = clearTicks(world, best, forecast);
  for (let tries = 1; tries < maxTries && bestTicks < wantedTicks; tries++) {
    const visit = drawVisit(world);
    const ticks = clearTicks(world, visit, forecast);
    if (ticks > bestTicks) [best, bestTicks] = [visit, ticks];
  }
  return best;
}

function warn(world: World): void {
  const visit = chooseVisit(world, chance(world, BOLD_ODDS) ? BOLD_LOOKAHEAD_TICKS : VISIT_TICKS);
  world.visit = visit;
  const doorway = centreOf(muncherAt(world, visit, visit.arrivalTick));
  world.events.push({ type: 'muncherWarning', ...doorway });
}

function sendAway(world: World, [soonest, latest]: readonly [number, number]): void {
  world.muncher = world.visit = null;
  world.nextWarningTick = world.tick + wholeBetween(world, soonest, latest);
}

/** Clears any visit; if the option is on, the first comes soon. */
export const resetMuncher = (world: World): void => sendAway(world, FIRST_WAIT_TICKS);

function munch(world: World, visit: Visit, muncher: Box): void {
  if (hungryMuncher(world)) {
    for (const ball of world.balls) {
      if (overlaps(ballBox(ball), muncher)) removeBall(world, ball, 'ballEaten');
    }
  }

  world.blocks = world.blocks.filter(
    (block) => block.kind === 'points' || !overlaps(block, muncher),
  );

  if (!world.options.shrinkBlock || visit.hasBitten) return;
  const bitten = SIDES.find(
    (side) => !isWall(world, side) && overlaps(paddleBox(world, side), muncher),
  );
  if (bitten) {
    resizePaddle(world, bitten, 'paddleBite');
    world.visit = { ...visit, hasBitten: true };
  }
}

export function moveMuncher(world: World): void {
  if (!world.options.muncher) return;
  const { visit, tick } = world;
  if (!visit) {
    if (tick >= world.nextWarningTick) warn(world);
    return;
  }

  const age = tick - visit.arrivalTick;
  if (age < 0) return;
  const muncher = muncherAt(world, visit, tick);
  if (age >= VISIT_TICKS) {
    world.events.push({ type: 'muncherExit', ...centreOf(muncher) });
    return sendAway(world, LATER_WAIT_TICKS);
  }
  if (age === 0) world.events.push({ type: 'muncherArrival', ...centreOf(muncher) });
  world.muncher = muncher;
  munch(world, visit, muncher);
}
