import { GAME_TICKS } from '../../../../game/roll-a-ball/clock.js';
import type { TourWorld } from '../../../../game/roll-a-ball/tour/index.js';
import { medalFor } from '../../../../game/roll-a-ball/tour/medals.js';
import type { Medal } from '../../../../game/roll-a-ball/types.js';
import { yardOf } from '../../../../game/roll-a-ball/yards/yard.js';
import { useSummary, type SummaryHook } from '../../../../store/hooks/context.js';
import type { Row } from '../../../../store/shell/state.js';
import { stopwatchText } from '../../../ui/clockText.js';
import type { RollABallTypes } from '../model.js';
import { summarizeYard, type YardSummary } from '../yards/model.js';

export interface TourSummary extends YardSummary {
  readonly won: boolean;
  /** The best medal that the time so far allows. */
  readonly medal: Medal | null;
}

export type TourTypes = RollABallTypes<TourWorld, TourSummary>;

export const useTourSummary: SummaryHook<TourSummary> = useSummary;

export const summarizeTour = (world: TourWorld, seat: number): TourSummary => ({
  ...summarizeYard(world, seat),
  clock: stopwatchText(world.tick, 1),
  won: world.won,
  medal: medalFor(yardOf(world).plan, world.tick),
});

/** A row's tiebreak is the time that it had left, so the quickest leads. */
export const ticksOfRow = ({ tiebreak }: Row): number => GAME_TICKS - tiebreak;
