/** Works out which tick a player should be at, so that their inputs reach the server just in time. */
import { TICKS_PER_SECOND } from '../../game/core/rules.js';
import { BATCH_TICKS } from '../../online/roomProtocol.js';

/** About three seconds of them. */
const SAMPLES = 45;
/** A single stall is ignored, or it would put the player far ahead for seconds. */
const OUTLIERS = 1;
const SAFETY_TICKS = 1;

export class MatchClock {
  readonly #now: () => number;
  readonly #start: number;
  readonly #offsets: number[] = [];
  #offset: number;

  /** `tick` is the server's last known tick, used until the server has answered a packet. */
  constructor(tick: number, now: () => number) {
    [this.#now, this.#start, this.#offset] = [now, now(), tick];
  }

  /** The player's own clock, in ticks. It runs whether or not they get frames. */
  stamp(): number {
    return Math.floor(((this.#now() - this.#start) * TICKS_PER_SECOND) / 1000);
  }

  /** Records how far the server's clock was ahead of a packet's stamp when the packet arrived. */
  sample(offset: number): void {
    if (this.#offsets.push(offset) > SAMPLES) this.#offsets.shift();
    const latestFirst = this.#offsets.toSorted((a, b) => b - a);
    this.#offset = latestFirst[OUTLIERS] ?? offset;
  }

  /** The first input of a batch waits for the others, and must still be early. */
  target(): number {
    return this.stamp() + this.#offset + BATCH_TICKS + SAFETY_TICKS;
  }
}
