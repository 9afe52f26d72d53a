/** Rate limits by address. With Redis, all processes share the counts. While it is down, each counts alone. */
import type { Redis } from 'ioredis';
import ipaddr from 'ipaddr.js';
import { RateLimiterMemory, RateLimiterRedis, type RateLimiterRes } from 'rate-limiter-flexible';
import type { Config } from './config.js';
import { hashOf } from './hash.js';
import { Refusal } from './refusal.js';

/** Making a room takes memory, and joining one tries a code, so each has a small share of the limit. */
const ROOM_SHARE = 1 / 20;

export interface Limit {
  /** Counts one use, and throws if that passes the limit. */
  count(address: string | undefined): Promise<void>;
}

export type Limits = Record<'requests' | 'rooms' | 'joins', Limit>;

/** One home has a whole /64 of IPv6 addresses, so that counts as one. */
function networkOf(text = ''): string {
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
  return {
    async count(address) {
      if (points === 0) return;
      const key = hashOf(salt, networkOf(address));
      await limiter.consume(key).catch(({ msBeforeNext }: RateLimiterRes) => {
        const message = `The limit is ${points} ${what} a minute.`;
        throw new Refusal('rate-limited', message, Math.ceil(msBeforeNext / 1000) || 1);
      });
    },
  };
}

export const createLimits = ({ rateLimit }: Config, salt: string, redis?: Redis): Limits => ({
  requests: createLimit('requests', rateLimit, salt, redis),
  rooms: createLimit('rooms', Math.ceil(rateLimit * ROOM_SHARE), salt, redis),
  joins: createLimit('joins', Math.ceil(rateLimit * ROOM_SHARE), salt, redis),
});
