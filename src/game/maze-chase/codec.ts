import type { InputCodec } from '../core/engine.js';
import type { Direction, MazeChaseInput } from './types.js';

/** By the byte that stands for each. */
const TURNS = [undefined, 'up', 'down', 'left', 'right'] as const;

export const packTurn = (turn: Direction | undefined): number => Math.max(0, TURNS.indexOf(turn));

export const unpackTurn = (byte = 0): Direction | undefined => TURNS[byte];

export const codec: InputCodec<unknown, MazeChaseInput> = {
  pack: (input) => [packTurn(input?.turn)],
  unpack: (bytes) => ({ turn: unpackTurn(bytes[0]) }),
};
