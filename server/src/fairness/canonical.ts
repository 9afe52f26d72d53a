/** One game has one replay: padding, and bytes that play like other bytes, are not stored or compared. */
import { isDeepStrictEqual } from 'node:util';
import type { GameSetup } from '../../../src/game/core/rules.js';
import type { BoundReplay } from '../../../src/game/replay/decode.js';
import { bytesAt, changesOf, isSameBytes } from './inputs.js';

/** The same game, with the ticket's `setup`, and each input as a recorder would have packed it. */
export function canonical(bound: BoundReplay, setup: GameSetup): BoundReplay {
  const { replay, engine, first } = bound;
  const { pack, unpack } = engine.codec;
  const inputs = replay.inputs.slice();
  const changes = changesOf(bound);
  changes.forEach((start, index) => {
    const bytes = bytesAt(bound, start);
    const input = unpack(bytes);
    const packed = pack(input, first);
    // A site's codec may round on the way back, and the game must stay the one that was played.
    if (isSameBytes(packed, bytes) || !isDeepStrictEqual(unpack(Uint8Array.from(packed)), input))
      return;
    for (let tick = start; tick < (changes[index + 1] ?? replay.ticks); tick++)
      inputs.set(packed, tick * bytes.length);
  });
  const commands = replay.commands.map(({ type, tick }) => ({ type, tick }));
  return { ...bound, replay: { ...replay, setup, inputs, commands } };
}
