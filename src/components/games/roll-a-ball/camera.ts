/** Where the camera stands. Free of three.js, because the mouse's controls need it too. */
import type { Pointer } from '../../../devices/inputs.js';
import { clamp } from '../../../game/core/geometry.js';
import { YARD_HALF, type Spot } from '../../../game/roll-a-ball/world.js';

export const FIELD_OF_VIEW_DEGREES = 30;
export const WALL_THICKNESS = 0.6;

const TAN_HALF_VIEW = Math.tan((FIELD_OF_VIEW_DEGREES * Math.PI) / 360);
/** It looks a little short of the centre, since the near half of the yard appears larger. */
const TARGET_Z = 0.6;
/** What must stay in view: the walls with some air around them, and a ball at the top of a jump. */
const EXTENT = YARD_HALF + WALL_THICKNESS + 0.4;
const HEADROOM = 3.6;

export interface Camera {
  readonly y: number;
  readonly z: number;
  /** Radians below level. */
  readonly pitch: number;
}

/** The nearest camera that has the whole yard in a box of this width over height. */
export function cameraFor(aspect: number): Camera {
  // A tall box has room for a view from higher up, and a wide one is best filled from lower down.
  const pitch = clamp(1.46 - 0.4 * aspect, 0.66, 1.28);
  const [sin, cos] = [Math.sin(pitch), Math.cos(pitch)];
  let distance = 0;
  for (const z of [-EXTENT - TARGET_Z, EXTENT - TARGET_Z]) {
    for (const y of [-0.6, z < 0 ? HEADROOM : 1]) {
      const halfHeight = Math.max(Math.abs(y * cos - z * sin), EXTENT / aspect);
      distance = Math.max(distance, halfHeight / TAN_HALF_VIEW + y * sin + z * cos);
    }
  }
  return { y: distance * sin, z: TARGET_Z + distance * cos, pitch };
}

/** The spot on the floor under the pointer. */
export function floorSpotAt({ x, y, aspect }: Pointer): Spot {
  const camera = cameraFor(aspect);
  const [sin, cos] = [Math.sin(camera.pitch), Math.cos(camera.pitch)];
  const up = (1 - 2 * y) * TAN_HALF_VIEW;
  // A pointer far above the field is over the horizon, where its ray would meet the floor behind.
  const reach = camera.y / Math.max(sin - up * cos, 0.01);
  return {
    x: (2 * x - 1) * TAN_HALF_VIEW * aspect * reach,
    z: camera.z - (cos + up * sin) * reach,
  };
}
