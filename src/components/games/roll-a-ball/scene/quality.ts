/** Slower than a phone that saves power at 30 frames a second, which needs no help. */
const SLOW_FRAME_MS = 40;
/** A longer gap is a pause, not a frame. */
const PAUSE_MS = 1500;
const SLOW_FRAMES = 6;
const QUICK_FRAME_MS = 20;
/** Doubled whenever a step up proves too slow, so that the resolution does not oscillate. */
const QUICK_FRAMES = 120;
const STEP = 0.75;
const LOWEST = 0.4;

/**
 * Makes a function that gives the share of full resolution to draw at. Call it in each frame of
 * play; it steps down after a run of slow ones, and up again after a longer run of quick ones.
 */
export function createResolutionScaler(): (timeMs: number) => number {
  let share = 1;
  let lastMs = -Infinity;
  let slowFrames = 0;
  let quickFrames = 0;
  let patience = QUICK_FRAMES;
  let hasSteppedUp = false;
  return (timeMs) => {
    const gap = timeMs - lastMs;
    lastMs = timeMs;
    if (gap < PAUSE_MS) slowFrames = Math.max(0, slowFrames + (gap > SLOW_FRAME_MS ? 1 : -1));
    if (gap < PAUSE_MS) quickFrames = gap < QUICK_FRAME_MS ? quickFrames + 1 : 0;
    if (slowFrames >= SLOW_FRAMES) {
      share = Math.max(LOWEST, share * STEP);
      slowFrames = 0;
      if (hasSteppedUp) patience *= 2;
      hasSteppedUp = false;
    } else if (quickFrames >= patience && share < 1) {
      share = Math.min(1, share / STEP);
      quickFrames = 0;
      hasSteppedUp = true;
    }
    return share;
  };
}
