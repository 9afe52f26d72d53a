/** The state of ascent: the campaign's, with the perks and what they leave in the arena. */
import type { Point } from '../../core/geometry.js';
import type { CampaignBall, CampaignWorld } from '../campaign/world.js';

export const FLOOR_COUNT = 10;
export const OFFER_SIZE = 3;

export interface AscentBall extends CampaignBall {
  /** How many more bricks it goes through. */
  pierces?: number;
  /** Its next hit explodes. */
  isCharged?: boolean;
}

export interface Coin extends Point {
  readonly id: number;
}

export interface Flame extends Point {
  /** When it burns the bricks around it, and goes out. */
  readonly tick: number;
}

export interface AscentWorld extends CampaignWorld {
  balls: AscentBall[];
  floor: number;
  /** Empty in play. */
  offer: readonly string[];
  /** In the order in which they were taken. One may be there several times. */
  perks: readonly string[];
  coins: readonly Coin[];
  flames: readonly Flame[];
  /** The player's returns, and the bricks broken, since the run began. */
  returns: number;
  breaks: number;
}
