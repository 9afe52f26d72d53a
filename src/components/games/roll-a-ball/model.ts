import type { RollABallEngineTypes } from '../../../game/roll-a-ball/classic.js';
import type { World } from '../../../game/roll-a-ball/world.js';
import { clockText } from '../../../store/config/formats.js';
import { useSummary, type SummaryHook } from '../../../store/hooks/context.js';
import type { Summary } from '../../../store/session/model.js';

export interface RollABallSummary extends Summary {
  readonly scores: readonly number[];
  readonly cubes: number;
  /** The time left, as shown. */
  readonly clock: string;
  readonly winners: readonly number[];
}

export interface RollABallTypes<
  State extends World = World,
  Shown extends RollABallSummary = RollABallSummary,
> extends RollABallEngineTypes<State> {
  summary: Shown;
}

export const useYardSummary: SummaryHook<RollABallSummary> = useSummary;

export const summarize = (world: World, seat = 0): RollABallSummary => ({
  score: world.players[seat]?.score ?? 0,
  lives: 0,
  scores: world.players.map(({ score }) => score),
  columns: 16,
  rows: 10,
  cubes: world.cubes.length,
  clock: clockText(world.ticksLeft),
  winners: world.winners,
});
