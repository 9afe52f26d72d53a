import type { ColorName } from '../../../../devices/palette.js';
import type { HuntEngineTypes } from '../../../../game/maze-chase/hunt/index.js';
import { READY_TICKS, type HuntWorld } from '../../../../game/maze-chase/hunt/world.js';
import type { ChaserRole } from '../../../../game/maze-chase/types.js';
import { ROLES } from '../../../../game/maze-chase/world.js';
import { useSummary, type SummaryHook } from '../../../../store/hooks/context.js';
import type { Run, SeatControl } from '../../../../store/session/model.js';
import { BATS } from '../characters.js';
import { clockOf, type TimedSummary } from '../Clock.js';

export interface HuntSummary extends TimedSummary {
  readonly scores: readonly number[];
  readonly winners: readonly number[];
  readonly firefly: number;
  readonly isReady: boolean;
}

export interface HuntTypes extends HuntEngineTypes {
  summary: HuntSummary;
}

export const useHuntSummary: SummaryHook<HuntSummary> = useSummary;

export function summarize(world: HuntWorld, seat: number): HuntSummary {
  const { scores, winners, firefly, layout, tick } = world;
  return {
    ...{ score: scores[seat] ?? 0, lives: 0, columns: layout.columns, rows: layout.rows },
    ...{ scores, winners, firefly, clock: clockOf(world), isReady: tick < READY_TICKS },
  };
}

/** Each seat has a bat of its own shape and colour. */
export const roleOf = (seat: number): ChaserRole => ROLES[seat] as ChaserRole;
export const colorOf = (seat: number): ColorName => BATS[roleOf(seat)].color;

/** A seat that nobody has been given is a bot's, but for the first. */
export const controlOf = (seats: Run['seats'], seat: number): SeatControl =>
  seats[seat] ?? (seat === 0 ? 'keyboard' : 'bot');
