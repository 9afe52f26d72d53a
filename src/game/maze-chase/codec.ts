import type { InputCodec } from '../core/engine.js';
import type { MazeChaseInput } from './types.js';
import type { World } from './world.js';

/** By the byte that stands for each. */
const TURNS = [undefined, 'up', 'down', 'left', 'right'] as const;

export const codec: InputCodec<World, MazeChaseInput> = {
  pack: (input) => [Math.max(0, TURNS.indexOf(input?.turn))],
  unpack: (bytes) => ({ turn: TURNS[bytes[0] ?? 0] }),
};
