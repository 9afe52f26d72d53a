/** Stars and levels reached, as awards in the player's profile. */
import type { ArkapongEvent } from '../../../../game/arkapong/world.js';
import { DIFFICULTIES, type Difficulty } from '../../../../game/core/rules.js';
import type { Run } from '../../../../store/session/model.js';
import { tableName } from '../../../../store/session/scores.js';

export const STARS = ['clear', 'flawless', 'par'] as const;
export type Star = (typeof STARS)[number];

const awardOf = (run: Run, level: number, star: Star, difficulty?: Difficulty): string =>
  `${tableName('arkapong', run, difficulty)}/${level}/${star}`;

export function awardsFor(event: ArkapongEvent, run: Run): string[] {
  if (event.type !== 'levelClear') return [];
  const earned = { clear: true, flawless: event.isFlawless, par: event.isUnderPar };
  return STARS.filter((star) => earned[star]).map((star) => awardOf(run, event.level, star));
}

/** They need not have come in one game. */
export const starsOf = (
  awards: readonly string[],
  run: Run,
  level: number,
  difficulty: Difficulty,
): number => STARS.filter((star) => awards.includes(awardOf(run, level, star, difficulty))).length;

/** On any difficulty. */
export const isCleared = (awards: readonly string[], run: Run, level: number): boolean =>
  DIFFICULTIES.some((difficulty) => starsOf(awards, run, level, difficulty) > 0);
