import { once } from 'node:events';
import { Redis, type RedisOptions } from 'ioredis';
import type { Logger } from 'pino';
import type { Cleanups } from '../cleanups.js';

export const RECONNECT_MS = 500;

/** Commands fail at once while Redis is away, so that no request waits for it. */
const OPTIONS: RedisOptions = {
  enableOfflineQueue: false,
  maxRetriesPerRequest: 0,
  commandTimeout: 1000,
  socketTimeout: 3000,
  retryStrategy: () => RECONNECT_MS,
};

export interface RedisClients {
  readonly commands: Redis;
  readonly subscriber: Redis;
}

/** Throws if Redis is not there at first. Later, each client reconnects by itself. */
export async function connectRedis(
  url: string,
  log: Logger,
  cleanups: Cleanups,
): Promise<RedisClients> {
  // After a failover, the old primary is a replica.
  const isReplica = ({ message }: Error): boolean => message.includes('READONLY');
  const commands = new Redis(url, { ...OPTIONS, reconnectOnError: isReplica });
  // The presence subscribes afresh on each connection, which also mends a subscription that was refused.
  const subscriber = commands.duplicate({ autoResubscribe: false, reconnectOnError: () => true });
  const clients = [commands, subscriber];
  const warnOfLoss = (): void => log.warn('Redis is away');
  cleanups.add(() => {
    commands.off('close', warnOfLoss);
    for (const client of clients) client.disconnect();
  });
  for (const client of clients) client.on('error', (err) => log.debug({ err }, 'Redis failed'));
  await Promise.all(clients.map((client) => once(client, 'ready')));

  const reportLoss = (): unknown => commands.once('close', warnOfLoss);
  reportLoss();
  commands.on('ready', () => {
    log.info('Redis is back');
    reportLoss();
  });
  return { commands, subscriber };
}
