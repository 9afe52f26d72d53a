/** Turns a replay into text. The format is described in docs/reference/storage.md. */
import { base64urlnopad, utf8 } from '@scure/base';
import { seal } from './envelope.js';
import type { Replay } from './replay.js';

export type Deflate = (bytes: Uint8Array) => Uint8Array;

/** JSON in UTF-8 never contains this byte. */
export const END_OF_HEADER = 0;
export const LONGEST_REST = 255;

/**
 * Writes one track for each byte of the input: its change at each tick, with a run of no change as
 * a 0 and its length. Similar values are then adjacent, which deflates well. Returns the end offset.
 */
function writeTracks({ inputs, ticks }: Replay, bytes: Uint8Array, start: number): number {
  const width = ticks && inputs.length / ticks;
  let end = start;
  for (let track = 0; track < width; track++) {
    let [last, rest] = [0, 0];
    for (let at = track; at < inputs.length; at += width) {
      const value = inputs[at] as number;
      rest = value === last ? (rest % LONGEST_REST) + 1 : 0;
      if (rest <= 1) bytes[end++] = value - last;
      if (rest === 1) end++;
      if (rest > 0) bytes[end - 1] = rest;
      last = value;
    }
  }
  return end;
}

/** Without `deflate` the text is longer, but still valid. Throws if it would pass the limit. */
export function encodeReplay(replay: Replay, deflate?: Deflate): string {
  const { game, rules, setup, ticks, commands, inputs } = replay;
  const header = utf8.decode(JSON.stringify({ setup, ticks, commands }));
  const room = new Uint8Array(header.length + 1 + 2 * inputs.length);
  room.set(header);
  room[header.length] = END_OF_HEADER;
  const bytes = room.subarray(0, writeTracks(replay, room, header.length + 1));
  const body = base64urlnopad.encode(deflate?.(bytes) ?? bytes);
  return seal({ game, rules, isDeflated: !!deflate, body });
}
