import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';
import { deflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { between } from '../../../src/game/core/random.js';
import { inflate } from '../../../src/game/replay/inflate.js';
import { ReplayError } from '../../../src/game/replay/replay.js';
import { bytesLike, fuzz, valueOr } from './fuzz.ts';
import { emptyBlocks } from './hostile.js';

const LIMIT = 1e6;

/** Skewed literals and copies, so that there are codes, lengths and distances of every size. */
function sample(length, seed = 1) {
  const generator = { random: seed };
  const upTo = (bits) => Math.floor(2 ** between(generator, 0, bits));
  const bytes = Buffer.alloc(length);
  for (let at = 0; at < length;) {
    bytes[at++] = upTo(8);
    if (upTo(4) > 1) continue;
    const [distance, end] = [Math.min(at, upTo(15)), Math.min(length, at + upTo(9))];
    for (; at < end; at++) bytes[at] = bytes[at - distance];
  }
  return bytes;
}

test.each([
  ['fflate', (bytes) => deflateSync(bytes)],
  ['zlib', (bytes) => deflateRawSync(bytes)],
  ['zlib with fixed codes', (bytes) => deflateRawSync(bytes, { strategy: constants.Z_FIXED })],
  ['zlib with stored blocks', (bytes) => deflateRawSync(bytes, { level: 0 })],
])('undoes %s, and finds the end of the stream', (_, deflate) => {
  for (const length of [0, 1, 20, 300, 5000, 300_000]) {
    const packed = deflate(sample(length));
    const { bytes, streamLength } = inflate(Buffer.concat([packed, sample(50)]), LIMIT);
    expect([sample(length).equals(bytes), streamLength]).toEqual([true, packed.length]);
  }
});

test('takes exactly its limit, and no byte more', () => {
  const packed = deflateSync(new Uint8Array(5000));
  expect(inflate(packed, 5000).bytes).toHaveLength(5000);
  expect(() => inflate(packed, 4999)).toThrow('too long');
});

test('refuses a stream that is cut short anywhere', () => {
  const packed = deflateSync(sample(600));
  for (let length = 0; length < packed.length; length++)
    expect(() => inflate(packed.subarray(0, length), LIMIT)).toThrow('cut short');
});

test('reads past a megabyte of empty blocks', () => {
  const packed = Buffer.concat([emptyBlocks(1e6), deflateSync(sample(100))]);
  expect(Buffer.from(inflate(packed, LIMIT).bytes)).toEqual(sample(100));
});

test('gives what zlib gives for any bytes that it takes, and else a value or a ReplayError', () => {
  const streams = [0, 1, 6].map((level) => deflateRawSync(sample(40 + 300 * level), { level }));
  fuzz(1500, bytesLike(...streams), (packed) => {
    const ours = valueOr(
      (error) => error instanceof ReplayError,
      () => Buffer.from(inflate(packed, LIMIT).bytes),
    );
    const theirs = valueOr(
      (error) => error.code.startsWith('Z_'),
      () => inflateRawSync(packed),
    );
    if (theirs) expect(ours?.equals(theirs)).toBe(true);
  });
});
