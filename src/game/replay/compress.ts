/** A file of its own, so that a game fetches the compressor only once someone plays. */
import { deflateSync } from 'fflate';

export const deflate = (bytes: Uint8Array): Uint8Array => deflateSync(bytes);
