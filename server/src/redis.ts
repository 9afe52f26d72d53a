import { Redis, type RedisOptions } from 'ioredis';
import type { Logger } from 'pino';

const COMMAND_MS = 500;

export interface RedisClients {
  /** For Colyseus. Their commands wait while Redis is away: it does not catch every failure. */
  readonly presence: Redis;
  readonly driver: Redis;
  /** For the rate limits. Its commands fail at once, so that no request waits. */
  readonly limits: Redis;
}

/** Throws if Redis is not there at first. Later, each client reconnects by itself. */
export async function connectRedis(url: string, log: Logger): Promise<RedisClients> {
  async function connect(options: RedisOptions): Promise<Redis> {
    const client = new Redis(url, options);
    await new Promise((resolve, reject) => client.once('ready', resolve).once('error', reject));
    return client.on('error', ({ message }) => log.debug(`Redis: ${message}`));
  }

  const [presence, driver, limits] = await Promise.all([
    connect({ maxRetriesPerRequest: null }),
    connect({ maxRetriesPerRequest: null }),
    connect({ enableOfflineQueue: false, commandTimeout: COMMAND_MS }),
  ]);
  return { presence, driver, limits };
}
