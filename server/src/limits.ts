/** Rate limits by address. With Redis, all processes share the counts. While it is down, each counts alone. */
import type { Redis } from 'ioredis';
import ipaddr from 'ipaddr.js';
import { RateLimiterMemory, RateLimiterRedis, type RateLimiterRes } from 'rate-limiter-flexible';
import type { Config } from './config.js';
import { hashOf } from './hash.js';
import { Refusal } from './refusal.js';

/** A room takes memory, a level takes disk, and a code may be a guess, so each has a small share of the limit. */
const SMALL_SHARE = 1 / 20;
/** Enough for a class of 30 that plays short levels. */
const MARK_SHARE = 1 / 4;
/** Each report takes a person's time, and a wrong admin token may be a guess. */
const RARE_SHARE = 1 / 60;

export interface Limit {
  /** Counts one use, and throws if that passes the limit. */
  count(address: string | undefined): Promise<void>;
  /** Throws if the limit has been reached. It counts nothing. */
  check(address: string | undefined): Promise<void>;
}

export type Limits = Record<
  'requests' | 'rooms' | 'joins' | 'reports' | 'guesses' | 'levels' | 'marks' | 'codes',
  Limit
>;

/** One home has a whole /64 of IPv6 addresses, so that counts as one. */
export function networkOf(text = ''): string {
  if (!ipaddr.isValid(text)) return 'unknown';
  const address = ipaddr.process(text);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : String(address);
}

/** `salt` is secret, so that no address can be read from Redis or its snapshots. */
function createLimit(what: string, points: number, salt: string, redis?: Redis): Limit {
  const limit = { points, duration: 60, keyPrefix: `arkapong:${what}` };
  const local = new RateLimiterMemory(limit);
  const limiter = redis
    ? new RateLimiterRedis({ ...limit, storeClient: redis, insuranceLimiter: local })
    : local;
  const keyOf = (address: string | undefined): string => hashOf(salt, networkOf(address));
  function refuse({ msBeforeNext }: RateLimiterRes): never {
    const message = `The limit is ${points} ${what} a minute.`;
    throw new Refusal('rate-limited', message, Math.ceil(msBeforeNext / 1000) || 1);
  }
  return {
    async count(address) {
      if (points > 0) await limiter.consume(keyOf(address)).catch(refuse);
    },
    async check(address) {
      const used = points > 0 && (await limiter.get(keyOf(address)));
      if (used && used.consumedPoints >= points && used.msBeforeNext > 0) refuse(used);
    },
  };
}

export const createLimits = ({ rateLimit }: Config, salt: string, redis?: Redis): Limits => ({
  requests: createLimit('requests', rateLimit, salt, redis),
  rooms: createLimit('rooms', Math.ceil(rateLimit * SMALL_SHARE), salt, redis),
  joins: createLimit('joins', Math.ceil(rateLimit * SMALL_SHARE), salt, redis),
  levels: createLimit('levels', Math.ceil(rateLimit * SMALL_SHARE), salt, redis),
  marks: createLimit('plays and likes', Math.ceil(rateLimit * MARK_SHARE), salt, redis),
  codes: createLimit('wrong codes', Math.ceil(rateLimit * SMALL_SHARE), salt, redis),
  reports: createLimit('reports', Math.ceil(rateLimit * RARE_SHARE), salt, redis),
  guesses: createLimit('wrong tokens', Math.ceil(rateLimit * RARE_SHARE), salt, redis),
});
