import { wholeBetween, type Generator } from './random.js';

export function shuffled<T>(generator: Generator, items: readonly T[]): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(wholeBetween(generator, 0, left.length - 1), 1));
}
