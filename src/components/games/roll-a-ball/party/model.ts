import type { PartyWorld } from '../../../../game/roll-a-ball/party/world.js';
import { useSummary, type SummaryHook } from '../../../../store/hooks/context.js';
import type { RollABallTypes } from '../model.js';
import { summarizeYard, type YardSummary } from '../yards/model.js';

export interface PartySummary
  extends YardSummary, Readonly<Pick<PartyWorld, 'round' | 'stage' | 'totals'>> {}

export type PartyTypes = RollABallTypes<PartyWorld, PartySummary>;

export const usePartySummary: SummaryHook<PartySummary> = useSummary;

export function summarizeParty(world: PartyWorld, seat: number): PartySummary {
  const { round, stage, totals } = world;
  return { ...summarizeYard(world, seat), round, stage, totals };
}
