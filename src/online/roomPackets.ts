/** The two messages of a match in play. Each is a few numbers, and then packed inputs, tick by tick. */

/** From a player. It names no seat, so it can only speak for its sender's. */
export interface InputPacket {
  /** The sender's own clock, in ticks. */
  readonly stamp: number;
  /** The tick that the first of `inputs` is for. The first of a game is 1. */
  readonly firstTick: number;
  readonly inputs: Uint8Array;
}

/** From the server: what it has played. */
export interface TickPacket {
  /** The last tick in `inputs`. Below 1 during the countdown. */
  readonly tick: number;
  /** By seat: the server's tick as that player's latest packet arrived, less its `stamp`. */
  readonly offsets: readonly (number | undefined)[];
  readonly inputs: Uint8Array;
}

const NO_OFFSET = -(2 ** 31);

function pack(numbers: readonly number[], inputs: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(4 * numbers.length + inputs.length);
  const view = new DataView(bytes.buffer);
  numbers.forEach((number, index) => view.setInt32(4 * index, number));
  bytes.set(inputs, 4 * numbers.length);
  return bytes;
}

/** Throws if there are too few bytes. */
function unpack(bytes: Uint8Array, count: number): { numbers: number[]; inputs: Uint8Array } {
  if (bytes.length < 4 * count)
    throw new Error(`A packet must have at least ${4 * count} bytes, but has ${bytes.length}.`);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const numbers: number[] = [];
  while (numbers.length < count) numbers.push(view.getInt32(4 * numbers.length));
  return { numbers, inputs: bytes.subarray(4 * count) };
}

export const packInputs = ({ stamp, firstTick, inputs }: InputPacket): Uint8Array =>
  pack([stamp, firstTick], inputs);

export function unpackInputs(bytes: Uint8Array): InputPacket {
  const { numbers, inputs } = unpack(bytes, 2);
  return { stamp: numbers[0] as number, firstTick: numbers[1] as number, inputs };
}

export const packTicks = ({ tick, offsets, inputs }: TickPacket): Uint8Array =>
  pack([tick, ...offsets.map((offset) => offset ?? NO_OFFSET)], inputs);

export function unpackTicks(bytes: Uint8Array, seats: number): TickPacket {
  const { numbers, inputs } = unpack(bytes, 1 + seats);
  const offsets = numbers.slice(1).map((offset) => (offset === NO_OFFSET ? undefined : offset));
  return { tick: numbers[0] as number, offsets, inputs };
}
