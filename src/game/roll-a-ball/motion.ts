/** One ball by itself: pushed, slowed, thrown and rolled. */
import { numberOr } from '../core/check.js';
import { clamp, magnitude } from '../core/geometry.js';
import { TICKS_PER_SECOND } from '../core/rules.js';
import type { SeatInput } from './types.js';
import { BALL_RADIUS, distanceBetween, TOUCHING_GAP, type Ball, type World } from './world.js';

// In units and seconds.
export const PUSH = 15;
/** The share of its speed that a rolling ball loses in a second. */
export const DRAG = 1.5;
/** A steady loss as well, without which a ball would never quite stop. */
export const FRICTION = 1.2;
export const GRAVITY = 24;
export const JUMP_SPEED = 10;
const FLOOR_BOUNCE = 0.35;
/** A slower bounce than this would only be jitter, so the ball stays put. */
export const SLOWEST_BOUNCE = 1.2;

export const TICK = 1 / TICKS_PER_SECOND;

/** A ball this much higher than one that it touches is on top of it. */
const PERCH_HEIGHT = 1.9 * BALL_RADIUS;

/** On the floor, or on top of another ball, where it could otherwise be stranded in a corner. */
export const hasFooting = ({ players }: World, ball: Ball): boolean =>
  ball.isGrounded ||
  players.some(
    (other) =>
      ball.y - other.y > PERCH_HEIGHT &&
      distanceBetween(ball, other) <= 2 * BALL_RADIUS + TOUCHING_GAP,
  );

/** Pushes and slows a ball. Less `grip` makes it answer later, and leaves its top speed as it is. */
export function push(ball: Ball, input: SeatInput | undefined, grip = 1): void {
  const x = clamp(numberOr(input?.x, 0), -1, 1);
  const z = clamp(numberOr(input?.z, 0), -1, 1);
  const gain = (PUSH * TICK * grip) / Math.max(1, magnitude(x, z));
  const [vx, vz] = [ball.vx + x * gain, ball.vz + z * gain];
  const speed = magnitude(vx, vz);
  const slowed = speed - (DRAG * speed + FRICTION) * TICK * grip;
  // Adding 0 turns -0, which JSON cannot keep, into 0.
  ball.vx = slowed > 0 ? (vx * slowed) / speed + 0 : 0;
  ball.vz = slowed > 0 ? (vz * slowed) / speed + 0 : 0;
}

export function jump(world: World, ball: Ball, player: number): void {
  ball.vy = JUMP_SPEED;
  world.events.push({ type: 'jump', player, x: ball.x, z: ball.z });
}

/** Moves a ball along its exact parabola for one tick. */
export function travel(ball: Ball): void {
  ball.x += ball.vx * TICK;
  ball.z += ball.vz * TICK;
  ball.y += (ball.vy - (GRAVITY * TICK) / 2) * TICK;
  ball.vy -= GRAVITY * TICK;
}

/** The same over the classic yard's flat floor, which it bounces off. */
export function fly(ball: Ball): void {
  // How fast it would be falling at the floor: from its energy, so that a bounce never adds any.
  const impact = Math.sqrt(ball.vy * ball.vy + 2 * GRAVITY * (ball.y - BALL_RADIUS));
  travel(ball);
  ball.isGrounded = ball.y <= BALL_RADIUS;
  if (!ball.isGrounded) return;
  ball.y = BALL_RADIUS;
  ball.vy = impact * FLOOR_BOUNCE < SLOWEST_BOUNCE ? 0 : impact * FLOOR_BOUNCE;
}

/** Turns a ball: with a footing by just as much as it travels, and in the air as it last did. */
export function roll(ball: Ball, hadFooting: boolean): void {
  if (hadFooting || ball.isGrounded) {
    ball.spinX = ball.vz / BALL_RADIUS;
    // Not a bare minus, which would leave a -0 that JSON cannot keep.
    ball.spinZ = 0 - ball.vx / BALL_RADIUS;
  }
  if (ball.spinX === 0 && ball.spinZ === 0) return;

  // The turn is the quaternion (axis × tan(angle / 2), 1), with the tangent from its series.
  const half = (magnitude(ball.spinX, ball.spinZ) * TICK) / 2;
  const scale = (TICK / 2) * (1 + (half * half) / 3);
  const [a, c] = [ball.spinX * scale, ball.spinZ * scale];
  const [x, y, z, w] = ball.orientation;
  const [nx, ny, nz, nw] = [
    x + a * w - c * y,
    y + c * x - a * z,
    z + c * w + a * y,
    w - a * x - c * z,
  ];
  const length = Math.sqrt(nx * nx + ny * ny + nz * nz + nw * nw);
  ball.orientation = [nx / length, ny / length, nz / length, nw / length];
}
