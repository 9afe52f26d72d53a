import { TICKS_PER_SECOND } from '../../../src/game/core/rules.js';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** Colyseus' timer rounds a tick up to the next of its turns, so one tick's delay is no fault. */
const LATE_MS = 2 * TICK_MS;
/** Past this, Colyseus gives up on the ticks that it owes. */
const BACKLOG_MS = 5 * TICK_MS;

/** Tells whether a room's ticks come on time. Ask it once for each. */
export class TickTiming {
  #dueAt = Infinity;

  isLate(): boolean {
    const now = performance.now();
    const delay = now - this.#dueAt;
    this.#dueAt = (delay < 0 || delay > BACKLOG_MS ? now : this.#dueAt) + TICK_MS;
    return delay > LATE_MS;
  }
}
