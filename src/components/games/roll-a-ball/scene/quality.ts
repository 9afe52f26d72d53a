/** Slower than a phone that saves power at 30 frames a second, which needs no help. */
const SLOW_FRAME_MS = 40;
/** A longer gap is a pause, not a frame. */
const PAUSE_MS = 1500;
const SLOW_FRAMES = 6;
const STEP_DOWN = 0.75;
const LOWEST = 0.4;

/**
 * Makes a function that gives the share of full resolution to draw at. Call it in each frame of
 * play; after a run of slow ones it steps down, and it never steps back up, which would flicker.
 */
export function createResolutionScaler(): (timeMs: number) => number {
  let share = 1;
  let lastMs = -Infinity;
  let slowFrames = 0;
  return (timeMs) => {
    const gap = timeMs - lastMs;
    lastMs = timeMs;
    if (gap < PAUSE_MS) slowFrames = Math.max(0, slowFrames + (gap > SLOW_FRAME_MS ? 1 : -1));
    if (slowFrames >= SLOW_FRAMES) {
      share = Math.max(LOWEST, share * STEP_DOWN);
      slowFrames = 0;
    }
    return share;
  };
}
