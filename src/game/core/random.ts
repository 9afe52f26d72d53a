/** A seeded generator whose whole state is one 32-bit number, kept in the game's state. */
export interface Generator {
  random: number;
}

const RANGE = 0x1_0000_0000;
/** Odd, so that adding it again and again visits every 32-bit number. */
const STRIDE = 0x9e3779b9;

/** Spreads every bit of the input over the output (the multipliers are MurmurHash3's). */
function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

export function hashOf(text: string): number {
  let hash = STRIDE;
  for (const character of text) hash = scramble(hash + character.charCodeAt(0));
  return hash;
}

/** A generator's first state. It reads the seed's digits, so fractions and timestamps all differ. */
export const randomFrom = (seed: number): number => hashOf(String(seed));

/** The seed of the game that follows one with this seed. */
export const seedAfter = (seed: number): number => scramble(randomFrom(seed));

/** Draws a number from `min` up to, but not including, `max`. */
export function between(generator: Generator, min: number, max: number): number {
  generator.random = (generator.random + STRIDE) >>> 0;
  return min + (scramble(generator.random) / RANGE) * (max - min);
}

/** Draws a whole number from `min` to `max`, both included. */
export const wholeBetween = (generator: Generator, min: number, max: number): number =>
  Math.floor(between(generator, min, max + 1));

export const chance = (generator: Generator, odds: number): boolean =>
  between(generator, 0, 1) < odds;

export const eitherSign = (generator: Generator): number => (chance(generator, 0.5) ? 1 : -1);

export const pick = <T>(generator: Generator, items: readonly T[]): T | undefined =>
  items[wholeBetween(generator, 0, items.length - 1)];
