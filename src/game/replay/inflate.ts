/** Not fflate's decoder: it fills tables of 65,536 entries for each block, so crafted blocks stall it. */
import { Inflate, type ZStream } from 'pako';
import { damaged, tooLong } from './replay.js';

/**
 * Inflates raw deflate. `streamLength` is how many bytes of `packed` the stream takes up; any after it
 * are not read. Throws `damaged`, or `too-long` as soon as it has unpacked more than `limit` bytes.
 */
export function inflate(
  packed: Uint8Array,
  limit: number,
): { bytes: Uint8Array; streamLength: number } {
  const inflater = new Inflate({ raw: true });
  let stream!: ZStream;
  inflater.onStart = (started) => (stream = started);
  inflater.onData = (chunk) => {
    if (stream.total_out > limit) throw tooLong(`${limit / 1e6} MB unpacked`);
    inflater.chunks.push(chunk);
  };
  if (!inflater.push(packed, true)) throw damaged('its deflated data is invalid or cut short.');
  return { bytes: inflater.result, streamLength: stream.total_in };
}
