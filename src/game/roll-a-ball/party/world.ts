import type { YardWorld } from '../yards/world.js';

export interface PartyWorld extends YardWorld {
  round: number;
  /** The level of each round. */
  levels: readonly number[];
  /** A round is shown before it starts, and its standings after it. */
  stage: 'ready' | 'play' | 'standings';
  /** Ticks until `ready` or `standings` ends. */
  waitTicks: number;
  /** Every seat's score at the end of each round so far. */
  totals: readonly (readonly number[])[];
  /** The `yardTicks` at which taken cubes come back. */
  returns: readonly number[];
}
