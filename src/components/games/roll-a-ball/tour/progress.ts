/** Medals, as awards in the player's profile. */
import { DAILY } from '../../../../game/core/rules.js';
import type { TourWorld } from '../../../../game/roll-a-ball/tour/index.js';
import { MEDALS } from '../../../../game/roll-a-ball/tour/medals.js';
import type { Medal } from '../../../../game/roll-a-ball/types.js';
import type { RollABallEvent } from '../../../../game/roll-a-ball/world.js';
import { allLevels } from '../../../../game/roll-a-ball/yards/levels.js';
import type { Run } from '../../../../store/session/model.js';

const awardOf = (level: number, medal: Medal): string => `roll-a-ball:tour/${level}/${medal}`;

/** The daily game may be any level, so it unlocks none. */
export const awardsFor = (
  { type }: RollABallEvent,
  run: Run,
  { level, medal }: TourWorld,
): string[] => (type === 'gameOver' && medal && run.mode !== DAILY ? [awardOf(level, medal)] : []);

export const bestMedal = (awards: readonly string[], level: number): Medal | undefined =>
  MEDALS.find((medal) => awards.includes(awardOf(level, medal)));

export const isOpen = (awards: readonly string[], level: number, hostLevel = 1): boolean =>
  level <= hostLevel || !!(bestMedal(awards, level - 1) ?? bestMedal(awards, level));

export const furthestLevel = (awards: readonly string[]): number =>
  allLevels().findLast((level) => isOpen(awards, level)) ?? 1;
