/** Stars and levels reached, as awards in the player's profile. */
import type { ArkapongEvent } from '../../../../game/arkapong/world.js';
import { DIFFICULTIES, type Difficulty } from '../../../../game/core/rules.js';
import type { Run } from '../../../../store/session/model.js';
import { tableName } from '../../../../store/session/records.js';

export const STARS = ['clear', 'flawless', 'par'] as const;
export type Star = (typeof STARS)[number];

const awardOf = (run: Run, level: number, star: Star, difficulty?: Difficulty): string =>
  `${tableName('arkapong', run, difficulty)}/${level}/${star}`;

export function awardsFor(event: ArkapongEvent, run: Run): string[] {
  if (event.type !== 'levelClear') return [];
  const earned = { clear: true, flawless: event.isFlawless, par: event.isUnderPar };
  return STARS.filter((star) => earned[star]).map((star) => awardOf(run, event.level, star));
}

/** A level's stars, which may have been earned in different games. */
export const starsOf = (
  awards: readonly string[],
  run: Run,
  level: number,
  difficulty: Difficulty,
): Star[] => STARS.filter((star) => awards.includes(awardOf(run, level, star, difficulty)));

export function countStars(awards: readonly string[], run: Run, difficulty: Difficulty): number {
  const star = new RegExp(`^${tableName('arkapong', run, difficulty)}/\\d+/[a-z]+$`);
  return awards.filter((award) => star.test(award)).length;
}

/** On any difficulty. */
export const isCleared = (awards: readonly string[], run: Run, level: number): boolean =>
  DIFFICULTIES.some((difficulty) => starsOf(awards, run, level, difficulty).length > 0);

/** The level after the last that has been cleared. */
export function furthestLevel(awards: readonly string[], run: Run, levelCount: number): number {
  const prefixes = DIFFICULTIES.map((difficulty) => `${tableName('arkapong', run, difficulty)}/`);
  const cleared = awards.flatMap((award) =>
    prefixes.map(
      (prefix) =>
        (award.startsWith(prefix) &&
          Number(/^(\d+)\/clear$/.exec(award.slice(prefix.length))?.[1])) ||
        0,
    ),
  );
  return Math.min(levelCount, 1 + Math.max(0, ...cleared));
}
