/** Puts the server together, and takes it apart again. */
import { once } from 'node:events';
import { createServer, type Server as HttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { CloseCode, matchMaker, Server as Colyseus } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { Logger } from 'pino';
import { asError } from '../../src/store/errors.js';
import { createTickets } from './boards/tickets.js';
import type { Config } from './config.js';
import { checkpoint, openDatabase, readSecret } from './db/open.js';
import { sweep } from './db/sweep.js';
import { createApp } from './http/app.js';
import { ROOM_TYPE } from './http/routes/rooms.js';
import { guardUpgrades, type UpgradeListener } from './http/upgrades.js';
import { createLimits } from './limits.js';
import { createMetrics } from './metrics.js';
import { connectRedis } from './redis.js';
import { gameRoomWith } from './rooms/gameRoom.js';
import type { Services } from './services.js';
import { createVerifier } from './verify/pool.js';

const SWEEP_MS = 60 * 60 * 1000;
const REQUEST_MS = 60_000;
const POLL_MS = 200;

export interface RunningServer {
  readonly url: string;
  /** Takes no new rooms, lets matches finish for the time allowed, and answers the requests under way. */
  close(): Promise<void>;
}

const explain =
  (what: string) =>
  (cause: unknown): never => {
    const { message, code } = asError(cause) as NodeJS.ErrnoException;
    throw new Error(`${what}: ${message || code}`, { cause });
  };

async function createServices(config: Config, log: Logger): Promise<Services> {
  const { databaseUrl, redisUrl } = config;
  const db = await openDatabase(databaseUrl, log).catch(explain('The database cannot be opened'));
  const redis = redisUrl
    ? await connectRedis(redisUrl, log).catch(explain('Redis cannot be reached'))
    : undefined;
  const verifier = createVerifier(config);
  const tickets = createTickets(await readSecret(db));
  const limits = createLimits(config, redis);
  return { config, log, db, redis, limits, tickets, verifier, metrics: createMetrics(verifier) };
}

const createColyseus = ({ config, log, redis }: Services, server: HttpServer): Colyseus =>
  new Colyseus({
    greet: false,
    gracefullyShutdown: false,
    logger: log,
    publicAddress: config.publicAddress,
    // The balancer in front has spread the requests already, and this process is known to be alive.
    selectProcessIdToCreateRoom: async () => matchMaker.processId,
    presence: redis && new RedisPresence(redis.presence),
    driver: redis && new RedisDriver(redis.driver),
    transport: new WebSocketTransport({ server }),
  });

/** Colyseus cannot stop without Redis. Once there are no rooms, there is no need to wait for it. */
async function untilStranded({ redis }: Services): Promise<void> {
  const isStranded = (): boolean =>
    !!redis && redis.presence.status !== 'ready' && matchMaker.stats.local.roomCount === 0;
  while (!isStranded()) await sleep(POLL_MS);
}

export async function startServer(config: Config, log: Logger): Promise<RunningServer> {
  const services = await createServices(config, log);
  const { db, verifier } = services;
  const app = createApp(services);
  const server = createServer({ requestTimeout: REQUEST_MS });
  const colyseus = createColyseus(services, server);
  const [upgrade] = server.listeners('upgrade') as [UpgradeListener];
  server.off('upgrade', upgrade).on('upgrade', guardUpgrades(services, app, upgrade));
  colyseus.define(ROOM_TYPE, gameRoomWith(services));

  await Promise.all([
    // Colyseus' own handler would answer any origin, outside the rate limit.
    colyseus.listen(config.port, config.host, undefined, () =>
      server.removeAllListeners('request').on('request', app),
    ),
    // Its promise never settles if the port is taken.
    once(server, 'listening').catch(explain('The port cannot be used')),
  ]);

  const tidy = (): void =>
    void sweep(db)
      .then(() => checkpoint(db, config.databaseUrl))
      .catch((err) => log.warn({ err }, 'The sweep failed'));
  const sweeper = setInterval(tidy, SWEEP_MS);
  tidy();

  const { address, family, port } = server.address() as AddressInfo;
  return {
    url: `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`,
    async close() {
      clearInterval(sweeper);
      const endMatches = (): unknown => matchMaker.disconnectAll(CloseCode.SERVER_SHUTDOWN);
      setTimeout(endMatches, config.shutdownSeconds * 1000).unref();
      const closed = once(server, 'close');
      await Promise.race([colyseus.gracefullyShutdown(false), untilStranded(services)]);
      if (server.listening) server.close();
      await closed;
      await checkpoint(db, config.databaseUrl);
      await Promise.all([verifier.close(), db.destroy()]);
    },
  };
}
