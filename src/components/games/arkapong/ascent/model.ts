import { OFFER_SIZE, type AscentWorld } from '../../../../game/arkapong/ascent/world.js';
import { clamp } from '../../../../game/core/geometry.js';
import { useSummary, type SummaryHook } from '../../../../store/hooks/context.js';
import { summarizeCampaign, type CampaignSummary } from '../campaign/model.js';
import type { ArkapongTypes } from '../model.js';

export interface AscentSummary extends CampaignSummary {
  readonly offer: readonly string[];
  readonly perks: readonly string[];
  /** The card that the paddle points at. */
  readonly pointed: number;
}

export type AscentTypes = ArkapongTypes<AscentWorld, AscentSummary>;

export const useAscentSummary: SummaryHook<AscentSummary> = useSummary;

/** Each card has a third of the paddle's way. */
export function pointedAt({ paddles: { right }, rows }: AscentWorld): number {
  const share = (right.y - right.length / 2) / (rows - right.length);
  return clamp(Math.floor(share * OFFER_SIZE), 0, OFFER_SIZE - 1);
}

export const summarizeAscent = (world: AscentWorld): AscentSummary => ({
  ...summarizeCampaign(world),
  offer: world.offer,
  perks: world.perks,
  pointed: world.offer.length > 0 ? pointedAt(world) : 0,
});

/** What a click on a card taps. */
export const pickAction = (index: number): string => `pick ${index}`;
