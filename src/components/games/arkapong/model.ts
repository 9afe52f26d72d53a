import type { ArkapongEngineTypes } from '../../../game/arkapong/classic.js';
import type { OptionName } from '../../../game/arkapong/options.js';
import type { ArkapongOptions, Wind } from '../../../game/arkapong/types.js';
import type { World } from '../../../game/arkapong/world.js';
import { useSummary, type SummaryHook } from '../../../store/hooks/context.js';
import type { Summary } from '../../../store/session/model.js';

export interface ArkapongSummary extends Summary {
  readonly options: ArkapongOptions;
  /** Those that the player cannot switch in this mode. */
  readonly fixedOptions: readonly OptionName[];
  readonly wind: Wind;
}

/** A mode gives its own state and summary. */
export interface ArkapongTypes<
  State extends World = World,
  Shown extends ArkapongSummary = ArkapongSummary,
> extends ArkapongEngineTypes<State> {
  summary: Shown;
}

export const useArkapongSummary: SummaryHook<ArkapongSummary> = useSummary;

export function summarize(world: World, fixedOptions: readonly OptionName[] = []): ArkapongSummary {
  const { score, lives, columns, rows, options, wind } = world;
  return { score, lives, columns, rows, options, fixedOptions, wind };
}
