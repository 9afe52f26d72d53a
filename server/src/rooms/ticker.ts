/** Once this late, the ticker skips the missed calls, so that a busy process does not fall further behind. */
const MAX_BACKLOG_MS = 250;

/**
 * Calls `beat` at a steady rate, with how late it is, until stopped. Colyseus' fixed timestep is
 * on an interval that drifts, so that a step may come up to a whole period late.
 */
export function startTicker(periodMs: number, beat: (delayMs: number) => void): () => void {
  let dueAt = performance.now() + periodMs;
  let timer = setTimeout(function onTime() {
    const now = performance.now();
    const delay = now - dueAt;
    // It skips whole periods, so that rooms do not all tick at the same moment after a stall.
    dueAt += periodMs * (delay > MAX_BACKLOG_MS ? Math.ceil(delay / periodMs) : 1);
    timer = setTimeout(onTime, Math.max(0, Math.round(dueAt - now)));
    beat(delay);
  }, periodMs);
  return () => clearTimeout(timer);
}
