/** Where the camera stands. Free of three.js, because the mouse's controls need it too. */
import type { Pointer } from '../../../devices/inputs.js';
import { clamp } from '../../../game/core/geometry.js';
import { YARD_HALF, type Spot } from '../../../game/roll-a-ball/world.js';

export const FIELD_OF_VIEW_DEGREES = 30;
export const WALL_THICKNESS = 0.6;

const TAN_HALF_VIEW = Math.tan((FIELD_OF_VIEW_DEGREES * Math.PI) / 360);
/** It looks a little short of the centre, since the near half of the yard appears larger. */
const TARGET_SHIFT = 0.6;

/** What must stay in view, by its centre on the floor. */
export interface Framing extends Spot {
  readonly halfWidth: number;
  readonly halfDepth: number;
  /** The top of a jump at the far side. */
  readonly headroom: number;
  /** The least and the most radians below level to look from. */
  readonly pitches: readonly [number, number];
}

/** The walls, with some air around them. */
const EXTENT = YARD_HALF + WALL_THICKNESS + 0.4;

export const CLASSIC_FRAMING: Framing = {
  x: 0,
  z: 0,
  halfWidth: EXTENT,
  halfDepth: EXTENT,
  headroom: 3.6,
  pitches: [0.66, 1.28],
};

export interface Camera extends Spot {
  readonly y: number;
  /** Radians below level. */
  readonly pitch: number;
}

/** The nearest camera that has the whole yard in a box of this width over height. */
export function cameraFor(aspect: number, framing = CLASSIC_FRAMING): Camera {
  const { halfWidth, halfDepth, headroom, pitches } = framing;
  // A tall box has room for a view from higher up, and a wide one is best filled from lower down.
  const pitch = clamp(1.46 - 0.4 * aspect, ...pitches);
  const [sin, cos] = [Math.sin(pitch), Math.cos(pitch)];
  let distance = 0;
  for (const z of [-halfDepth - TARGET_SHIFT, halfDepth - TARGET_SHIFT]) {
    for (const y of [-0.6, z < 0 ? headroom : 1]) {
      const halfHeight = Math.max(Math.abs(y * cos - z * sin), halfWidth / aspect);
      distance = Math.max(distance, halfHeight / TAN_HALF_VIEW + y * sin + z * cos);
    }
  }
  return { x: framing.x, y: distance * sin, z: framing.z + TARGET_SHIFT + distance * cos, pitch };
}

/** The spot under the pointer, on a floor at this height. */
export function floorSpotAt({ x, y, aspect }: Pointer, framing?: Framing, height = 0): Spot {
  const camera = cameraFor(aspect, framing);
  const [sin, cos] = [Math.sin(camera.pitch), Math.cos(camera.pitch)];
  const up = (1 - 2 * y) * TAN_HALF_VIEW;
  // A pointer far above the field is over the horizon, where its ray would meet the floor behind.
  const reach = (camera.y - height) / Math.max(sin - up * cos, 0.01);
  return {
    x: camera.x + (2 * x - 1) * TAN_HALF_VIEW * aspect * reach,
    z: camera.z - (cos + up * sin) * reach,
  };
}
