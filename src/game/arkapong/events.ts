/** What can happen in a tick. */
import type { Box, Point } from '../core/geometry.js';
import type { ArkapongOptions, BlockKind, BrickKind, CapsuleKind } from './types.js';

export type Side = 'left' | 'right';

export type ClassicEvent =
  | { type: 'lifeLost' | 'gameOver' }
  | ({ type: 'serve' | 'wallHit' | 'ballLost' | 'ballEaten' | 'split' | 'windChange' } & Point)
  | ({ type: 'muncherWarning' | 'muncherArrival' | 'muncherExit' } & Point)
  | ({ type: 'paddleHit' | 'paddleGrow' | 'paddleShrink' | 'paddleBite'; side: Side } & Point)
  | ({ type: 'blockHit'; kind: BlockKind } & Box);

/** Of survival and the campaign. */
export type ScoreEvent = ({ type: 'points'; points: number } & Point) | { type: 'multiplierUp' };

export type SurvivalEvent =
  { type: 'wave'; wave: number; option: keyof ArkapongOptions | null } | ({ type: 'ace' } & Point);

export type VersusEvent = { type: 'point'; side: Side };

export type CampaignEvent =
  | { type: 'levelStart' | 'victory' }
  | { type: 'levelClear'; level: number; isFlawless: boolean; isUnderPar: boolean }
  | ({ type: 'brickCrack' | 'brickBreak' | 'steelHit'; kind: BrickKind; shade: number } & Box)
  | ({ type: 'explosion' | 'shot' | 'shieldHit' | 'seeker' | 'recall' } & Point)
  | ({ type: 'portal'; to: Point } & Point)
  | ({ type: 'capsule' | 'badCapsule'; kind: CapsuleKind } & Point)
  | ({ type: 'bossHit' | 'bossWeakHit' | 'bossWindUp' | 'bossSpit' | 'bossDown' } & Point);

/** Ascent has the campaign's too. `perk` says where one has acted, and `to` where it has reached. */
export type AscentEvent =
  | { type: 'offer' }
  | { type: 'perkTaken'; perk: string }
  | ({ type: 'perk'; perk: string; to?: Point } & Point)
  | ({ type: 'coin' } & Point);

export type ArkapongEvent =
  ClassicEvent | ScoreEvent | SurvivalEvent | VersusEvent | CampaignEvent | AscentEvent;
