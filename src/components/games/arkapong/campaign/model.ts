import { HOLD_TICKS } from '../../../../game/arkapong/campaign/balls.js';
import { FOLLOW_THROUGH_TICKS } from '../../../../game/arkapong/campaign/progress.js';
import type { CampaignWorld } from '../../../../game/arkapong/campaign/world.js';
import { OPTION_NAMES } from '../../../../game/arkapong/options.js';
import { clockText } from '../../../../store/config/formats.js';
import { useSummary, type SummaryHook } from '../../../../store/hooks/context.js';
import { summarize, type ArkapongSummary, type ArkapongTypes } from '../model.js';

export interface CampaignSummary extends ArkapongSummary {
  readonly level: number;
  readonly levelCount: number;
  readonly scenery: number;
  readonly won: boolean;
  /** The level's time so far, and its par. */
  readonly clock: string;
  readonly isOverPar: boolean;
  /** What lies over the arena. */
  readonly banner: 'start' | 'clear' | null;
}

export type CampaignTypes = ArkapongTypes<CampaignWorld, CampaignSummary>;

export const useCampaignSummary: SummaryHook<CampaignSummary> = useSummary;

function bannerOf({ clearTicks, levelTicks, balls }: CampaignWorld): CampaignSummary['banner'] {
  if (clearTicks !== null) return clearTicks >= FOLLOW_THROUGH_TICKS ? 'clear' : null;
  return levelTicks < HOLD_TICKS && balls[0]?.hold?.offset === 0 ? 'start' : null;
}

export function summarizeCampaign(world: CampaignWorld): CampaignSummary {
  const { level, levelCount, scenery, won, levelTicks, parTicks } = world;
  const clock = `${clockText(levelTicks)} / ${clockText(parTicks)}`;
  return {
    ...summarize(world, OPTION_NAMES),
    level,
    levelCount,
    scenery,
    won,
    clock,
    isUpright: world.plans?.[level - 1]?.upright,
    isOverPar: levelTicks > parTicks,
    banner: bannerOf(world),
  };
}
