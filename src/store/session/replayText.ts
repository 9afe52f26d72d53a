import { encodeReplay, type Deflate } from '../../game/replay/encode.js';
import type { Recording } from '../../game/replay/recording.js';
import { ReplayError } from '../../game/replay/replay.js';

let deflate: Deflate | undefined;

/** Nothing waits for it: a game that ends first, or with the network down, has a longer replay. */
export function fetchPacker(): void {
  import('../../game/replay/compress.js').then(
    (packer) => ({ deflate } = packer),
    () => {},
  );
}

/** The game so far. Null if it was not written down, or is too long. */
export function textOf(recording: Pick<Recording, 'toReplay'> | undefined): string | null {
  try {
    return recording ? encodeReplay(recording.toReplay(), deflate) : null;
  } catch (error) {
    if (error instanceof ReplayError) return null;
    throw error;
  }
}
