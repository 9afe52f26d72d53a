import { numberOr } from '../core/check.js';
import { signed, type InputCodec } from '../core/engine.js';
import { clamp } from '../core/geometry.js';
import type { PaddleInput } from './types.js';
import type { World } from './world.js';

export const PADDLE_BYTES = 3;

const MOVE_STEPS = 100;
/** Steps per cell. One step is about a pixel. */
const AIM_STEPS = 16;

/** A paddle's input: a byte for `move`, and two for `aimY`, which are 0 if there is none. */
export const paddleCodec: InputCodec<World, PaddleInput> = {
  pack(input, { rows }) {
    const move = Math.round(clamp(numberOr(input?.move, 0), -1, 1) * MOVE_STEPS);
    const aimY = clamp(numberOr(input?.aimY, NaN), 0, rows);
    const aim = move || Number.isNaN(aimY) ? 0 : 1 + Math.round(aimY * AIM_STEPS);
    return [move, aim >> 8, aim];
  },
  unpack(bytes) {
    const aim = ((bytes[1] ?? 0) << 8) + (bytes[2] ?? 0);
    return aim ? { aimY: (aim - 1) / AIM_STEPS } : { move: signed(bytes[0]) / MOVE_STEPS };
  },
};
