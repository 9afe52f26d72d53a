/** A yard as its designer writes it. */
import type { Medal } from '../types.js';

/** A tile, counted from 0 at the map's top left. */
export type Place = readonly [column: number, row: number];

/** It turns about its middle: clockwise, unless `seconds` is below 0. */
interface TurningBar {
  readonly pivot: Place;
}

/** It slides there and back, broadside on. */
interface SlidingBar {
  readonly from: Place;
  readonly to: Place;
}

/** Lengths are in tiles. `seconds` is one whole round, and `phase` the share of it already gone. */
export type BarPlan = (TurningBar | SlidingBar) & {
  readonly length: number;
  readonly seconds: number;
  readonly phase?: number;
};

export interface YardPlan {
  /** The last part of the name of its message. */
  readonly name: string;
  /** The slowest time for each, in seconds. */
  readonly medals: Readonly<Record<Medal, number>>;
  /**
   * Two characters a tile, with the far side at the top.
   *
   * The first is the ground: `.` floor, `1` and `2` raised floors, `~` ice, `#` wall, and a space for a gap.
   * `=` and `|` are ramps, which run across or away, and join the floors at their two ends.
   *
   * The second is what stands there: `*` a cube, `+` one in the air, `o` a bumper, `<`, `>`, `^` and `v` boost pads,
   * and `S` the start, which needs a free tile on either side. Anything else is nothing.
   */
  readonly map: string;
  readonly bars?: readonly BarPlan[];
}
