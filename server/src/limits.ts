/** How often one address may do a thing. With Redis, all processes count together. While it is away, each counts alone. */
import ipaddr from 'ipaddr.js';
import { RateLimiterMemory, RateLimiterRedis, type RateLimiterRes } from 'rate-limiter-flexible';
import type { Config } from './config.js';
import type { RedisClients } from './redis.js';
import { Refusal } from './refusal.js';

/** Making a room takes memory, and joining one tries a code, so each has a small share of the limit. */
const ROOM_SHARE = 1 / 20;

export interface Limit {
  /** Refuses if this is one too many. */
  count(address: string | undefined): Promise<void>;
}

export type Limits = Record<'requests' | 'rooms' | 'joins', Limit>;

/** One home has a whole /64 of IPv6 addresses, so that counts as one. */
function networkOf(text = ''): string {
  if (!ipaddr.isValid(text)) return 'unknown';
  const address = ipaddr.process(text);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : String(address);
}

function createLimit(what: string, points: number, redis: RedisClients | undefined): Limit {
  const limit = { points, duration: 60, keyPrefix: `arkapong:${what}` };
  const local = new RateLimiterMemory(limit);
  const limiter = redis
    ? new RateLimiterRedis({ ...limit, storeClient: redis.limits, insuranceLimiter: local })
    : local;
  return {
    async count(address) {
      if (points === 0) return;
      await limiter.consume(networkOf(address)).catch(({ msBeforeNext }: RateLimiterRes) => {
        const message = `The limit is ${points} ${what} a minute.`;
        throw new Refusal('rate-limited', message, Math.ceil(msBeforeNext / 1000) || 1);
      });
    },
  };
}

export const createLimits = ({ rateLimit }: Config, redis: RedisClients | undefined): Limits => ({
  requests: createLimit('requests', rateLimit, redis),
  rooms: createLimit('rooms', Math.ceil(rateLimit * ROOM_SHARE), redis),
  joins: createLimit('joins', Math.ceil(rateLimit * ROOM_SHARE), redis),
});
