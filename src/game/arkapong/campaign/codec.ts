import type { InputCodec } from '../../core/engine.js';
import { PADDLE_BYTES, paddleCodec } from '../codec.js';
import type { ArkapongInput } from '../types.js';
import type { World } from '../world.js';

/** The paddle's bytes, and one for `fire`. */
export const codec: InputCodec<World, ArkapongInput> = {
  pack: (input, world) => [...paddleCodec.pack(input, world), Number(input?.fire === true)],
  unpack(bytes) {
    const input: ArkapongInput = paddleCodec.unpack(bytes);
    input.fire = bytes[PADDLE_BYTES] === 1;
    return input;
  },
};
