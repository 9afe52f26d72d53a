/** A file of its own, so that a game fetches the compressor only once someone plays. */
import { deflateSync } from 'fflate';

// Imported from here: as a chunk of its own it splits Arkapong's first load, which compresses worse.
export { inflate } from './inflate.js';

export const deflate = (bytes: Uint8Array): Uint8Array => deflateSync(bytes);
