import type { RequestHandler } from 'express';
import ipaddr from 'ipaddr.js';
import { RateLimiterMemory, RateLimiterRedis, type RateLimiterRes } from 'rate-limiter-flexible';
import { Refusal } from '../refusal.js';
import type { Services } from '../services.js';

/** One home has a whole /64 of IPv6 addresses, so that counts as one. */
function networkOf(text = ''): string {
  if (!ipaddr.isValid(text)) return 'unknown';
  const address = ipaddr.process(text);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : String(address);
}

/** With Redis, all processes count together. While it is away, each counts alone. */
export function limitRate({ config, redis }: Services): RequestHandler {
  const limit = { points: config.rateLimit, duration: 60, keyPrefix: 'arkapong:rate' };
  const local = new RateLimiterMemory(limit);
  const limiter = redis
    ? new RateLimiterRedis({ ...limit, storeClient: redis.limits, insuranceLimiter: local })
    : local;

  return async ({ ip }, _, next) => {
    if (config.rateLimit > 0) {
      await limiter.consume(networkOf(ip)).catch(({ msBeforeNext }: RateLimiterRes) => {
        const message = `The limit is ${config.rateLimit} requests a minute.`;
        throw new Refusal('rate-limited', message, Math.ceil(msBeforeNext / 1000) || 1);
      });
    }
    next();
  };
}
