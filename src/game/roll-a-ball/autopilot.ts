/** The autopilot, which is also the bots. Its skill follows the game's difficulty. */
import { clamp, magnitude } from '../core/geometry.js';
import type { Difficulty } from '../core/rules.js';
import { DRAG, FRICTION, GRAVITY, JUMP_SPEED, PUSH } from './motion.js';
import type { RollABallInput, SeatInput } from './types.js';
import { BALL_RADIUS, REACH, type Ball, type Spot, type World } from './world.js';

interface Skill {
  /** Units a second. */
  speed: number;
  /** How many units farther away a cube seems when a rival is nearer to it. */
  wariness: number;
  /** How many seconds before a collision it jumps. */
  reflex: number;
}

const SKILLS: Record<Difficulty, Skill> = {
  easy: { speed: 1.3, wariness: 0, reflex: 0 },
  normal: { speed: 2.6, wariness: 2, reflex: 0.08 },
  hard: { speed: 7.5, wariness: 5, reflex: 0.16 },
};

/** Push for each unit a second by which its velocity is off. */
const STEERING = 0.6;
/** The deceleration that it counts on before a wall. */
const BRAKING = 7;
const FLIGHT_SECONDS = (2 * JUMP_SPEED) / GRAVITY;

const distanceTo = (from: Spot, to: Spot): number => magnitude(to.x - from.x, to.z - from.z);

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

function shouldJump(world: World, ball: Ball, { reflex }: Skill): boolean {
  const landsInside = [ball.x + ball.vx * FLIGHT_SECONDS, ball.z + ball.vz * FLIGHT_SECONDS].every(
    (position) => Math.abs(position) < REACH - 1,
  );
  const isAboutToHit = (rival: Ball): boolean => {
    const [dx, dz] = [rival.x - ball.x, rival.z - ball.z];
    const soon = magnitude(dx + (rival.vx - ball.vx) * reflex, dz + (rival.vz - ball.vz) * reflex);
    return rival !== ball && soon < Math.min(2 * BALL_RADIUS, magnitude(dx, dz));
  };
  return landsInside && world.players.some(isAboutToHit);
}

function steer(world: World, ball: Ball): SeatInput {
  const skill = SKILLS[world.difficulty];
  const cube = chooseCube(world, ball, skill);
  const pace = skill.speed / (distanceTo(ball, cube) || 1);
  const push = (axis: 'x' | 'z', velocity: number): number => {
    const wanted = safeVelocity((cube[axis] - ball[axis]) * pace, ball[axis]);
    return (wanted - velocity) * STEERING + (wanted * (DRAG + FRICTION / skill.speed)) / PUSH;
  };
  const [x, z] = [push('x', ball.vx), push('z', ball.vz)];
  const excess = Math.max(1, magnitude(x, z));
  return { x: x / excess, z: z / excess, jump: shouldJump(world, ball, skill) };
}

export const autopilot = (world: World): RollABallInput => ({
  players: world.players.map((ball) => (world.cubes.length > 0 ? steer(world, ball) : {})),
});
