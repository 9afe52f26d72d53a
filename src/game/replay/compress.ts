/** A file of its own, so that a game fetches the library only once someone plays. */
import { deflateSync, Inflate } from 'fflate';
import { MAX_UNPACKED_BYTES, tooLong } from './replay.js';

/** A slice swells 1,032 times at most, which bounds how far a bomb gets past the limit. */
const SLICE_BYTES = 2048;

export const deflate = (bytes: Uint8Array): Uint8Array => deflateSync(bytes);

/** Throws `too-long` as soon as it has unpacked more than `limit` bytes. */
export function inflate(packed: Uint8Array, limit = MAX_UNPACKED_BYTES): Uint8Array {
  const pieces: Uint8Array[] = [];
  let length = 0;
  const stream = new Inflate((piece) => {
    length += piece.length;
    if (length > limit) throw tooLong(`${limit / 1e6} MB unpacked`);
    pieces.push(piece);
  });
  for (let at = 0; at < packed.length; at += SLICE_BYTES) {
    stream.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length);
  }
  const bytes = new Uint8Array(length);
  pieces.reduce((at, piece) => (bytes.set(piece, at), at + piece.length), 0);
  return bytes;
}
