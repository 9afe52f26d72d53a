/** The autopilot, which is also the bots. Its skill follows the game's difficulty. */
import { clamp, magnitude } from '../core/geometry.js';
import type { Difficulty } from '../core/rules.js';
import { DRAG, FRICTION, GRAVITY, JUMP_SPEED, PUSH } from './motion.js';
import type { RollABallInput, SeatInput } from './types.js';
import { BALL_RADIUS, distanceTo, REACH, type Ball, type Spot, type World } from './world.js';

export interface Skill {
  /** Units a second. */
  speed: number;
  /** How many units farther away a cube seems when a rival is nearer to it. */
  wariness: number;
  /** How many seconds before a collision it jumps. */
  reflex: number;
}

/** Tuned against the modelled average player: see "Bots" in docs/reference/roll-a-ball.md. */
const SKILLS: Record<Difficulty, Skill> = {
  easy: { speed: 2.55, wariness: 0, reflex: 0 },
  normal: { speed: 3.35, wariness: 2, reflex: 0.08 },
  hard: { speed: 4.4, wariness: 5, reflex: 0.16 },
};

/** Push for each unit a second by which its velocity is off. */
const STEERING = 0.6;
/** The deceleration that it counts on before a wall. */
const BRAKING = 7;
export const FLIGHT_SECONDS = (2 * JUMP_SPEED) / GRAVITY;

function chooseCube(world: World, ball: Ball, { wariness }: Skill): Spot {
  let choice: Spot = ball;
  let leastCost = Infinity;
  for (const cube of world.cubes) {
    const distance = distanceTo(ball, cube);
    if (distance >= leastCost) continue;
    const isContested = world.players.some((rival) => distanceTo(rival, cube) < distance);
    const cost = distance + (isContested ? wariness : 0);
    if (cost >= leastCost) continue;
    choice = cube;
    leastCost = cost;
  }
  return choice;
}

/** A velocity along one axis, cut to what can still be stopped short of either wall. */
function safeVelocity(wanted: number, position: number): number {
  const limit = (room: number): number => Math.sqrt(2 * BRAKING * Math.max(0, room - 0.5));
  return clamp(wanted, -limit(REACH + position), limit(REACH - position));
}

export const isAboutToCollide = ({ players }: World, ball: Ball, { reflex }: Skill): boolean =>
  players.some((rival) => {
    const [dx, dz] = [rival.x - ball.x, rival.z - ball.z];
    const soon = magnitude(dx + (rival.vx - ball.vx) * reflex, dz + (rival.vz - ball.vz) * reflex);
    return rival !== ball && soon < Math.min(2 * BALL_RADIUS, magnitude(dx, dz));
  });

const landsInside = ({ x, z, vx, vz }: Ball): boolean =>
  Math.max(Math.abs(x + vx * FLIGHT_SECONDS), Math.abs(z + vz * FLIGHT_SECONDS)) < REACH - 1;

/** The push that brings a ball to a velocity, and holds it there. */
export function pushFor(ball: Ball, vx: number, vz: number): Spot {
  const upkeep = (DRAG + FRICTION / Math.max(1, magnitude(vx, vz))) / PUSH;
  const [x, z] = [(vx - ball.vx) * STEERING + vx * upkeep, (vz - ball.vz) * STEERING + vz * upkeep];
  const excess = Math.max(1, magnitude(x, z));
  return { x: x / excess, z: z / excess };
}

export function steer(world: World, ball: Ball, skill: Skill): SeatInput {
  if (world.cubes.length === 0) return {};
  const cube = chooseCube(world, ball, skill);
  const pace = skill.speed / (distanceTo(ball, cube) || 1);
  const wanted = (axis: 'x' | 'z'): number =>
    safeVelocity((cube[axis] - ball[axis]) * pace, ball[axis]);
  const jump = landsInside(ball) && isAboutToCollide(world, ball, skill);
  return { ...pushFor(ball, wanted('x'), wanted('z')), jump };
}

export const autopilot = (world: World): RollABallInput => ({
  players: world.players.map((ball) => steer(world, ball, SKILLS[world.difficulty])),
});
