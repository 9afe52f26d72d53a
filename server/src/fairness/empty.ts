import type { Outcome } from '../../../src/game/core/engine.js';

/** A game with no tick, or with no point and no time, would only take up a row. */
export const isEmpty = (ticks: number, { score, timeMs }: Outcome): boolean =>
  ticks === 0 || (score === 0 && timeMs === undefined);
