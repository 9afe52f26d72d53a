/**
 * The other processes, through Redis. Nothing about a room is stored there: a room exists while its
 * process listens on its channel. So a Redis that is full, restarted or emptied loses no room.
 */
import { requestFromIPC, type Presence } from '@colyseus/core';
import type { Redis } from 'ioredis';
import type { Logger } from 'pino';
import type { Cleanups } from '../cleanups.js';
import { explain } from '../explain.js';
import { Refusal } from '../refusal.js';
import { RedisPresence } from './presence.js';
import { connectRedis, RECONNECT_MS } from './redis.js';

/** Every process listens here, so that a new one can see which database the others have. */
const MEMBERS = 'members';
const HEARTBEAT_MS = 2000;
/** After Redis returns, the other processes need this long to listen again. */
const SETTLING_MS = 4 * RECONNECT_MS;
const RETRY_SECONDS = 5;

export interface Cluster {
  readonly redis: Redis;
  readonly presence: Presence;
  /** Asks whichever process listens on a topic. Gives nothing if none does, and refuses if that cannot be known. */
  ask<T>(topic: string, method: string): Promise<T | undefined>;
  /** Whether Redis is there, and takes writes. */
  isHealthy(): Promise<boolean>;
}

const unreachable = (): Refusal =>
  new Refusal('unavailable', 'Rooms cannot be reached just now.', RETRY_SECONDS);

export async function joinCluster(
  url: string,
  databaseId: string,
  log: Logger,
  cleanups: Cleanups,
): Promise<Cluster> {
  const { commands: redis, subscriber } = await connectRedis(url, log, cleanups).catch(
    explain('Redis cannot be reached'),
  );
  // Redis' channels are common to all of its numbered databases.
  const prefixOf = (id: string): string => `arkapong:${redis.options.db}:${id}:`;
  const prefix = prefixOf(databaseId);
  const presence = new RedisPresence(redis, subscriber, prefix);

  await presence.subscribe(MEMBERS, () => {});
  const members = await redis.pubsub('CHANNELS', prefixOf('*') + MEMBERS);
  if (members.some((channel) => channel !== prefix + MEMBERS)) {
    throw new Error(
      'Another process has this REDIS_URL and another database. Give all the same DATABASE_URL.',
    );
  }

  // ioredis notices a dead connection only while it waits for an answer.
  const heartbeat = (): unknown => subscriber.subscribe(prefix + MEMBERS).catch(() => {});
  const timer = setInterval(heartbeat, HEARTBEAT_MS);
  cleanups.add(() => clearInterval(timer));
  let settledAt = 0;
  redis.on('ready', () => (settledAt = performance.now() + SETTLING_MS));
  const isSettled = (): boolean => subscriber.status === 'ready' && performance.now() > settledAt;

  async function ask<T>(topic: string, method: string): Promise<T | undefined> {
    const [, listeners] = await redis.pubsub('NUMSUB', prefix + topic);
    if (listeners) return requestFromIPC<T>(presence, topic, method, null as never);
    if (!isSettled()) throw unreachable();
  }

  return {
    redis,
    presence,
    ask: <T>(topic: string, method: string) =>
      ask<T>(topic, method).catch(() => Promise.reject(unreachable())),
    isHealthy: () => redis.set('arkapong:health', '', 'EX', 1).then(isSettled, () => false),
  };
}
