import type { VersusWorld } from '../../../../game/arkapong/versus/index.js';
import { useSummary, type SummaryHook } from '../../../../store/hooks/context.js';
import type { ArkapongSummary, ArkapongTypes } from '../model.js';

export interface VersusSummary extends ArkapongSummary {
  readonly scores: readonly number[];
  readonly winners: readonly number[];
}

export type VersusTypes = ArkapongTypes<VersusWorld, VersusSummary>;

export const useVersusSummary: SummaryHook<VersusSummary> = useSummary;
