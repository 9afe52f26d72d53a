/** A ball's distance from the two shapes that yards are built of. */
import { clamp, lerp } from '../../core/geometry.js';
import { BALL_RADIUS, lengthOf, type Spot } from '../world.js';
import type { Block } from './tiles.js';

export interface Vector extends Spot {
  readonly y: number;
}

/** All that is within `radius` of a line: a bar, or a bumper. */
export interface Capsule {
  readonly from: Vector;
  readonly to: Vector;
  readonly radius: number;
}

/** The way out of a shape, and the room between it and the ball, which is below 0 if they overlap. */
export interface Contact extends Vector {
  readonly gap: number;
}

function contactAlong(x: number, y: number, z: number, radius: number): Contact {
  const distance = lengthOf(x, y, z);
  const gap = distance - radius - BALL_RADIUS;
  // A centre that is right inside has no nearest way out, and up is always open.
  return distance > 0
    ? { x: x / distance, y: y / distance, z: z / distance, gap }
    : { x: 0, y: 1, z: 0, gap };
}

/** From a block's outline to a point, seen from the side. Both are measured from the middle of its top. */
function offsetFromOutline(
  along: number,
  up: number,
  half: number,
  slope: number,
): [number, number] {
  const side = clamp(along, -half, half);
  if (up <= slope * side) return [along - side, 0];
  const top = clamp((along + slope * up) / (1 + slope * slope), -half, half);
  return [along - top, up - slope * top];
}

export function contactWithBlock(ball: Vector, block: Block): Contact {
  const [x, y, z] = [ball.x - block.x, ball.y - block.y, ball.z - block.z];
  if (block.slopeZ === 0) {
    const [along, up] = offsetFromOutline(x, y, block.halfX, block.slopeX);
    return contactAlong(along, up, z - clamp(z, -block.halfZ, block.halfZ), 0);
  }
  const [along, up] = offsetFromOutline(z, y, block.halfZ, block.slopeZ);
  return contactAlong(x - clamp(x, -block.halfX, block.halfX), up, along, 0);
}

/** Where a capsule's line comes nearest to a point: 0 at `from`, and 1 at `to`. */
export function shareAlong({ from, to }: Capsule, { x, y, z }: Vector): number {
  const [dx, dy, dz] = [to.x - from.x, to.y - from.y, to.z - from.z];
  const reach = (x - from.x) * dx + (y - from.y) * dy + (z - from.z) * dz;
  return clamp(reach / (dx * dx + dy * dy + dz * dz), 0, 1);
}

export const pointAlong = ({ from, to }: Capsule, share: number): Vector => ({
  x: lerp(from.x, to.x, share),
  y: lerp(from.y, to.y, share),
  z: lerp(from.z, to.z, share),
});

export function contactWithCapsule(ball: Vector, capsule: Capsule): Contact {
  const { x, y, z } = pointAlong(capsule, shareAlong(capsule, ball));
  return contactAlong(ball.x - x, ball.y - y, ball.z - z, capsule.radius);
}
