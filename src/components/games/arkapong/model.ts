import type { ArkapongEngineTypes } from '../../../game/arkapong/classic.js';
import type { ArkapongOptions, Wind } from '../../../game/arkapong/types.js';
import { useSummary, type SummaryHook } from '../../../store/hooks/context.js';
import type { Summary } from '../../../store/session/model.js';

export interface ArkapongSummary extends Summary {
  readonly options: ArkapongOptions;
  readonly wind: Wind;
}

export interface ArkapongTypes extends ArkapongEngineTypes {
  summary: ArkapongSummary;
}

export const useArkapongSummary: SummaryHook<ArkapongSummary> = useSummary;
