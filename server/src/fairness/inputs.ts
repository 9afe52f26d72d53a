/** Reads a replay's inputs without playing it. */
import type { BoundReplay } from '../../../src/game/replay/decode.js';

export function bytesAt({ replay: { inputs, ticks } }: BoundReplay, tick: number): Uint8Array {
  const width = inputs.length / ticks;
  return inputs.subarray(tick * width, (tick + 1) * width);
}

/** The ticks whose input differs from that of the tick before. The first tick is one. */
export function changesOf({ replay: { inputs, ticks } }: BoundReplay): number[] {
  const width = inputs.length / ticks;
  const changes = ticks > 0 ? [0] : [];
  for (let at = width; at < inputs.length; at++) {
    if (inputs[at] === inputs[at - width]) continue;
    const tick = Math.floor(at / width);
    if (changes.at(-1) !== tick) changes.push(tick);
  }
  return changes;
}

/** Compares as a codec stores them: modulo 256. */
export const isSameBytes = (packed: readonly number[], bytes: Uint8Array): boolean =>
  packed.every((byte, index) => (byte & 0xff) === bytes[index]);
