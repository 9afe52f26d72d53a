import { numberOr } from '../core/check.js';
import { signed, type InputCodec } from '../core/engine.js';
import { clamp } from '../core/geometry.js';
import type { RollABallInput } from './types.js';
import type { World } from './world.js';

/** The number of steps from rest to a full push. */
const STEPS = 32;
const BYTES_PER_SEAT = 3;

const packAxis = (value: unknown): number => Math.round(clamp(numberOr(value, 0), -1, 1) * STEPS);

export const codec: InputCodec<World, RollABallInput> = {
  pack(input, { players }) {
    const bytes = [];
    for (let seat = 0; seat < players.length; seat++) {
      const own = input?.players?.[seat];
      bytes.push(packAxis(own?.x), packAxis(own?.z), Number(own?.jump === true));
    }
    return bytes;
  },
  unpack(bytes) {
    const players = [];
    for (let at = 0; at < bytes.length; at += BYTES_PER_SEAT) {
      const [x, z] = [signed(bytes[at]) / STEPS, signed(bytes[at + 1]) / STEPS];
      players.push({ x, z, jump: bytes[at + 2] === 1 });
    }
    return { players };
  },
};
