/** The autopilot in a yard: it follows a route to a cube, and jumps what is in the way. */
import { lerp, magnitude } from '../../core/geometry.js';
import { seconds } from '../../core/rules.js';
import { FLIGHT_SECONDS, isAboutToCollide, pushFor, type Skill } from '../autopilot.js';
import { GRAVITY, JUMP_SPEED, PUSH } from '../motion.js';
import type { SeatInput } from '../types.js';
import { BALL_RADIUS, distanceTo, type Spot } from '../world.js';
import { barAt } from './bars.js';
import { ICE_GRIP } from './motion.js';
import { isOpen, routeTo, type Link, type Route } from './routes.js';
import { contactWithCapsule } from './shapes.js';
import { isGround, TILE, tileAt, tileBeside, type Tile } from './tiles.js';
import { clearRun, isClearRun, nearestOpenTile } from './sight.js';
import type { YardBall, YardCube, YardWorld } from './world.js';
import { yardOf, type Yard } from './yard.js';

/** How many links of a route it looks along for a short cut. */
const LOOK_AHEAD = 4;
/** The deceleration that it counts on before an edge or a wall, and the speed that is always safe. */
const BRAKING = 6;
const CRAWL = 1.5;
/** How many seconds before a step, a cube in the air or a bar it jumps. */
const JUMP_LEAD = 0.22;

/** The acceleration that it counts on in a run-up. */
const RUN_UP = 6;
/** The share of a gap that its speed at the edge must cover. Pushing in the air covers the rest. */
const LEAP_SHARE = 0.8;
/** The most that it speeds up to in the air, to reach the far side. */
const AIR_SPEED = 7;

/** Where to roll, how fast, and whether to jump now. */
interface Intent {
  readonly target: Spot;
  readonly speed: number;
  readonly jump: boolean;
}

const ahead = ({ x, z, vx, vz }: YardBall, time: number): Spot => ({
  x: x + vx * time,
  z: z + vz * time,
});

function chooseCube(
  world: YardWorld,
  yard: Yard,
  ball: YardBall,
  here: Tile,
  { wariness }: Skill,
): YardCube {
  // Also measure from a point ahead, so that it does not turn back for a cube that is barely nearer.
  const soon = ahead(ball, 0.3);
  let [choice, leastCost] = [world.cubes[0] as YardCube, Infinity];
  for (const cube of world.cubes) {
    const distance = distanceTo(ball, cube);
    const isContested = world.players.some((rival) => distanceTo(rival, cube) < distance);
    const way = (routeTo(yard, cube).costs[here.index] as number) + distanceTo(soon, cube) / 2;
    const cost = (way + (isContested ? wariness : 0)) / (cube.value ?? 1);
    if (cost < leastCost) [choice, leastCost] = [cube, cost];
  }
  return choice;
}

function linksFrom({ links }: Route, here: Tile): Link[] {
  const found: Link[] = [];
  for (
    let link = links[here.index];
    link && found.length < LOOK_AHEAD;
    link = links[link.to.index]
  ) {
    found.push(link);
    if (link.kind !== 'roll') break;
  }
  return found;
}

/** Whether a ball would reach the edge too slowly for a leap, and can still turn back. */
function needsRunUp({ from, to }: Link, speed: number, toEdge: number): boolean {
  const fall = Math.sqrt(JUMP_SPEED * JUMP_SPEED + 2 * GRAVITY * (from.y - to.y));
  const needed = (LEAP_SHARE * (distanceTo(from, to) - TILE) * GRAVITY) / (JUMP_SPEED + fall);
  const squared = speed * Math.max(0, speed);
  return squared + 2 * RUN_UP * toEdge < needed * needed && squared < 2 * PUSH * toEdge;
}

function takeOff(yard: Yard, ball: YardBall, link: Link): Intent {
  const { from, to, way, kind } = link;
  const toEdge = (from.x - ball.x) * way.x + (from.z - ball.z) * way.z + TILE / 2;
  const speed = ball.vx * way.x + ball.vz * way.z;
  if (kind === 'climb')
    return { target: to, speed: 4, jump: toEdge - BALL_RADIUS < speed * JUMP_LEAD + 0.1 };
  const behind = tileBeside(yard, from, way, -1);
  // On ice it would only slide to and fro.
  if (isOpen(behind) && from.ground !== 'ice' && needsRunUp(link, speed, toEdge))
    return { target: behind, speed: 4, jump: false };
  // To come down in the middle of the tile beyond.
  const wanted = (distanceTo(from, to) - TILE / 2 + 0.5) / FLIGHT_SECONDS;
  const isInReach = speed * FLIGHT_SECONDS > toEdge + distanceTo(from, to) - TILE / 2;
  return { target: to, speed: wanted, jump: isInReach || toEdge < 0.15 };
}

function rollToward(yard: Yard, ball: YardBall, here: Tile, target: Spot, skill: Skill): Intent {
  const { length, isIcy } = clearRun(yard, ball, here, target);
  const braking = BRAKING * (isIcy ? ICE_GRIP : 1);
  const speed = CRAWL + Math.sqrt(2 * braking * Math.max(0, length - 2 * BALL_RADIUS));
  return { target, speed: Math.min(skill.speed, speed), jump: false };
}

/** How far a ball is beside the line through two tiles. */
const offLine = (ball: Spot, from: Tile, to: Tile): number =>
  Math.abs((ball.x - from.x) * (to.z - from.z) - (ball.z - from.z) * (to.x - from.x)) /
  distanceTo(from, to);

/** With no straight way to the next tile, it lines up first, so as not to clip a corner. */
const doorwayTo = (ball: YardBall, here: Tile, next: Tile): Spot =>
  offLine(ball, here, next) < 0.15
    ? next
    : { x: lerp(here.x, next.x, 0.3), z: lerp(here.z, next.z, 0.3) };

function followRoute(yard: Yard, ball: YardBall, here: Tile, cube: YardCube, skill: Skill): Intent {
  const links = linksFrom(routeTo(yard, cube), here);
  const last = links.at(-1);
  if (last && last.kind !== 'roll') {
    const { from, to } = last;
    const isLinedUp = links.length <= 2 && offLine(ball, from, to) < TILE * 0.6;
    if (from === here || (isLinedUp && isClearRun(yard, ball, here, from)))
      return takeOff(yard, ball, last);
  }
  const stops = links.flatMap(({ kind, to }) => (kind === 'roll' ? [to] : []));
  const doorway = stops[0] && doorwayTo(ball, here, stops[0]);
  const target = stops.findLast((stop) => isClearRun(yard, ball, here, stop)) ?? doorway ?? cube;
  const isHigh = cube.y > ball.y + 1 && links.every(({ kind }) => kind === 'roll');
  const jump = isHigh && distanceTo(ahead(ball, JUMP_LEAD), cube) < 0.9;
  return { ...rollToward(yard, ball, here, target, skill), jump };
}

function isBarComing(world: YardWorld, yard: Yard, ball: YardBall): boolean {
  const soon = { ...ahead(ball, JUMP_LEAD), y: ball.y };
  const then = world.yardTicks + seconds(JUMP_LEAD);
  return yard.bars.some((bar) => contactWithCapsule(soon, barAt(yard, bar, then)).gap < 0);
}

/** Over a gap it makes for the ground ahead, and on a wall for the nearest. */
function regainGround(yard: Yard, ball: YardBall): Intent {
  // Early in a long leap the nearest ground is still behind it, so it looks to where it will land.
  const airTime = Math.max(0.4, FLIGHT_SECONDS / 2 + ball.vy / GRAVITY);
  const target = nearestOpenTile(yard, ball.isGrounded ? ball : ahead(ball, airTime));
  const needed = Math.min(AIR_SPEED, (distanceTo(ball, target) - TILE / 4) / airTime);
  return { target, speed: Math.max(4, magnitude(ball.vx, ball.vz), needed), jump: false };
}

function intentOf(world: YardWorld, yard: Yard, ball: YardBall, skill: Skill): Intent {
  const under = tileAt(yard, ball);
  if (!isGround(under)) return regainGround(yard, ball);
  const here = isOpen(under) ? under : nearestOpenTile(yard, ball);
  const intent = followRoute(yard, ball, here, chooseCube(world, yard, ball, here, skill), skill);
  const dodges =
    (isBarComing(world, yard, ball) || isAboutToCollide(world, ball, skill)) &&
    isOpen(tileAt(yard, ahead(ball, FLIGHT_SECONDS)));
  return dodges ? { ...intent, jump: true } : intent;
}

export function steerInYard(world: YardWorld, ball: YardBall, skill: Skill): SeatInput {
  if (world.cubes.length === 0 || ball.fallTicks > 0) return {};
  const { target, speed, jump } = intentOf(world, yardOf(world), ball, skill);
  const pace = speed / (distanceTo(ball, target) || 1);
  return { ...pushFor(ball, (target.x - ball.x) * pace, (target.z - ball.z) * pace), jump };
}
