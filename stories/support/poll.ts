import type { Cleanup } from '../../src/devices/listen.js';

const INTERVAL_MS = 20;

/** Calls `attempt` until it returns true: first in a microtask, after the effects that are due. */
export function poll(attempt: () => boolean): Cleanup {
  let isStopped = false;
  function next(): void {
    if (!isStopped && !attempt()) setTimeout(next, INTERVAL_MS);
  }
  queueMicrotask(next);
  return () => void (isStopped = true);
}
