/** Short-lived lists of numbers that a process keeps in memory, and shares through Redis if it has one. */
import type { Redis } from 'ioredis';
import { LRUCache } from 'lru-cache';

const MAX_NOTES = 50_000;

export interface Notes {
  /** This process's own, which is current without a wait. */
  own(key: string): readonly number[];
  /** The latest that any process has set. Empty while Redis is away. */
  shared(key: string): Promise<readonly number[]>;
  set(key: string, values: readonly number[]): void;
}

export function createNotes(name: string, lifeMs: number, redis?: Redis): Notes {
  const local = new LRUCache<string, readonly number[]>({ max: MAX_NOTES, ttl: lifeMs });
  const redisKey = (key: string): string => `arkapong:${name}:${key}`;
  return {
    own: (key) => local.get(key) ?? [],
    shared: async (key) => JSON.parse((await redis?.get(redisKey(key)).catch(() => null)) ?? '[]'),
    set(key, values) {
      local.set(key, values);
      redis?.set(redisKey(key), JSON.stringify(values), 'PX', lifeMs).catch(() => {});
    },
  };
}
