/** Kept apart from the yards' plans, so that importing this does not load them. */
import { checkWholeNumber } from '../../core/check.js';

export const YARD_COUNT = 12;

export const allLevels = (): number[] =>
  Array.from({ length: YARD_COUNT }, (_, index) => index + 1);

export const checkLevel = (level: unknown): number =>
  checkWholeNumber('level', level, 1, YARD_COUNT);
