/** The seeded generator, in the form that `arkapong/engine` gives to a game's author. */
import { checkNumber, checkWholeNumber, refuse } from './check.js';
import { between, pick, randomFrom, wholeBetween } from './random.js';

export interface Random {
  /** Keep this in the game's state, and give it to `createRandom` in the next tick. */
  readonly state: number;
  /** A number from 0 up to, but not including, 1. */
  next(): number;
  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number;
  /** One of `items`, which must not be empty. */
  pick<T>(items: readonly T[]): T;
}

const LIMIT = 0x7fff_ffff;

/**
 * A generator that starts from a seed, or goes on from an earlier generator's `state`.
 *
 * @example
 * const random = createRandom(state.random);
 * const food = { x: random.int(0, 23), y: random.int(0, 15) };
 * return { ...state, tick: state.tick + 1, food, random: random.state };
 */
export function createRandom(seedOrState: number): Random {
  const given = checkNumber('The seed or state', seedOrState);
  // A state is always a 32-bit number. Any other seed is hashed into one.
  const generator = { random: given >>> 0 === given ? given >>> 0 : randomFrom(given) };
  return {
    get state() {
      return generator.random;
    },
    next: () => between(generator, 0, 1),
    int(min, max) {
      checkWholeNumber('min', min, -LIMIT, LIMIT);
      return wholeBetween(generator, min, checkWholeNumber('max', max, min, LIMIT));
    },
    pick: <T>(items: readonly T[]) =>
      items?.length > 0
        ? (pick(generator, items) as T)
        : refuse('items', items, 'a list of one item or more'),
  };
}
