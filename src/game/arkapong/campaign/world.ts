/** The campaign's state. A tick replaces its lists, and never edits them. */
import type { Box, Point } from '../../core/geometry.js';
import type { MultiplierWorld } from '../multiplier.js';
import type { ArkapongBrick, CapsuleKind } from '../types.js';
import type { Ball } from '../world.js';
import type { LevelPlan } from './parse.js';

export interface Brick extends ArkapongBrick {
  /** The hits that it takes when new, and now. 0 for one that never breaks. */
  readonly strength: number;
  readonly hitsLeft: number;
  /** The index of its colour among the world's three and then the eight fixed ones, or of its portal pair. */
  readonly shade: number;
  readonly capsule?: CapsuleKind;
  /** It is not drawn until it is hit. */
  readonly isHidden?: boolean;
  readonly heals?: boolean;
  /** When it next gets back a hit. */
  readonly healTick?: number;
  /** For one that slides: where it began, how far up and down it goes, and its first way. */
  readonly rail?: {
    readonly start: number;
    readonly min: number;
    readonly max: number;
    readonly way: number;
  };
}

/** A capsule's centre, and its velocity in cells a second. */
export interface Capsule extends Point {
  readonly id: number;
  readonly kind: CapsuleKind;
  readonly vx: number;
  readonly vy: number;
}

/** What lasts for a while. */
export type Power = Exclude<CapsuleKind, 'multiball' | 'life'> | 'wind';

export type BossAct = 'prowl' | 'windUp' | 'gasp';

export interface Boss extends Box {
  readonly kind: 'boss';
  /** 1 to 5. */
  readonly rank: number;
  readonly health: number;
  readonly act: BossAct;
  readonly actTicks: number;
  /** Up or down. */
  readonly way: number;
  /** When it was last hurt. */
  readonly hurtTick: number;
}

export interface CampaignBall extends Ball {
  /** When it last met the paddle, or anything that breaks. */
  busyTick?: number;
}

/** What starts over with each life. */
export interface Life {
  capsules: readonly Capsule[];
  /** The ticks that each has left. */
  powers: Readonly<Partial<Record<Power, number>>>;
  bolts: readonly Point[];
  nextShotTick: number;
  seeker: Point | null;
}

/** What starts over with each level. */
export interface Level extends Life {
  level: number;
  /** 1 to 5. It sets the look and the tune. */
  scenery: number;
  bricks: readonly Brick[];
  boss: Boss | null;
  /** Explosions that are about to go off. */
  fuses: readonly (Point & { readonly tick: number })[];
  /** The ticks that it has been played for. */
  levelTicks: number;
  parTicks: number;
  isFlawless: boolean;
  /** When the player last hit something that breaks. */
  hitTick: number;
  /** The ticks since it was cleared. Null while it is played. */
  clearTicks: number | null;
}

export interface CampaignWorld extends Omit<MultiplierWorld, keyof Level>, Level {
  balls: CampaignBall[];
  won: boolean;
  readonly firstLevel: number;
  readonly levelCount: number;
  /** A site's own. Null for the built-in levels. */
  readonly plans: readonly LevelPlan[] | null;
}

export const FRESH_LIFE: Life = {
  capsules: [],
  powers: {},
  bolts: [],
  nextShotTick: 0,
  seeker: null,
};

export const isBreakable = (brick: Brick): boolean => brick.strength > 0;
