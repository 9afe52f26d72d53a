import type { GameState } from '../../game/core/rules.js';
import { encodeReplay, type Deflate } from '../../game/replay/encode.js';
import { ReplayError } from '../../game/replay/replay.js';
import type { Driver } from '../session/drivers/driver.js';

let deflate: Deflate | undefined;

/** Fetches the compressor. Nothing waits for it: without it, a replay's text is only longer. */
export function fetchPacker(): void {
  import('../../game/replay/compress.js').then(
    (packer) => ({ deflate } = packer),
    () => {},
  );
}

type Recorded = NonNullable<Driver['recording']>;

/** Several features ask for the same text as a run ends. */
const latest = new WeakMap<Recorded, { state: GameState; text: string }>();

/** Notes the text that a recording was read from. */
export function rememberText(recording: Recorded, text: string): string {
  latest.set(recording, { state: recording.state, text });
  return text;
}

/** The game so far. Null if it was not written down, or is too long. */
export function textOf(recording: Recorded | undefined): string | null {
  if (!recording) return null;
  const known = latest.get(recording);
  if (known?.state === recording.state) return known.text;
  try {
    return rememberText(recording, encodeReplay(recording.toReplay(), deflate));
  } catch (error) {
    if (error instanceof ReplayError) return null;
    throw error;
  }
}
