import type { YardWorld } from '../../../../game/roll-a-ball/yards/world.js';
import { yardOf } from '../../../../game/roll-a-ball/yards/yard.js';
import type { Translate } from '../../../../store/config/translate.js';
import { summarize, type RollABallSummary } from '../model.js';

export interface YardSummary extends RollABallSummary {
  readonly level: number;
}

export const summarizeYard = (world: YardWorld, seat: number): YardSummary => ({
  ...summarize(world, seat),
  level: world.level,
});

export const yardName = (shown: { level: number }, t: Translate): string =>
  t(`yard.${yardOf(shown).plan.name}`);
