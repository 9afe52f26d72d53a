/** Starts and stops the server's parts. */
import { once } from 'node:events';
import { createServer, type Server as HttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { CloseCode, matchMaker, Server as Colyseus } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { Logger } from 'pino';
import type { GameRules } from '../../src/game/core/gameRules.js';
import { fillPools } from './boards/pools.js';
import { createCleanups, type Cleanups } from './cleanups.js';
import { ClusterDriver } from './cluster/driver.js';
import type { Config } from './config.js';
import { runContests } from './contests/run.js';
import { removeOldScores, sweep } from './db/sweep.js';
import { explain } from './explain.js';
import { createApp } from './http/app.js';
import { ROOM_TYPE } from './http/routes/rooms.js';
import { guardUpgrades, type UpgradeListener } from './http/upgrades.js';
import { logForColyseus } from './log.js';
import { gameRoomWith } from './rooms/gameRoom.js';
import { createServices, type Services } from './services.js';

const SWEEP_MS = 60 * 60 * 1000;
const REQUEST_MS = 60_000;
const SHORTEST_GOOD_TOKEN = 16;
/** RFC 7518 asks for a key as long as the hash. */
const SHORTEST_GOOD_JWT_SECRET = 32;
/** How long the last requests may take, once the matches have ended. */
export const LAST_REQUESTS_SECONDS = 30;

export interface RunningServer {
  readonly url: string;
  readonly port: number;
  /** Takes no new rooms, lets matches finish for the time allowed, and answers the requests under way. */
  close(): Promise<void>;
}

/** Colyseus has one matchmaker for the whole process. */
let isMatchMakerInUse = false;

const createColyseus = ({ config, log, cluster }: Services, server: HttpServer): Colyseus =>
  new Colyseus({
    greet: false,
    gracefullyShutdown: false,
    logger: logForColyseus(log),
    publicAddress: config.publicAddress,
    // The balancer in front has spread the requests already, and this process is known to be alive.
    selectProcessIdToCreateRoom: async () => matchMaker.processId,
    presence: cluster?.presence,
    driver: cluster && new ClusterDriver(cluster),
    transport: new WebSocketTransport({ server }),
  });

/** Tidies the database now and every hour. */
function keepTidy({ db, engine, log, config }: Services, cleanups: Cleanups): void {
  const warn = (err: unknown): void => log.warn({ err }, 'The database could not be tidied');
  const stopping = new AbortController();
  const tidy = (): Promise<void> =>
    sweep(db)
      .then(() => removeOldScores(db, config.retentionDays, stopping.signal))
      .then(engine.checkpoint)
      .catch(warn);
  let tidying = tidy();
  const timer = setInterval(() => (tidying = tidy()), SWEEP_MS);
  cleanups.add(async () => {
    clearInterval(timer);
    stopping.abort();
    await tidying;
    // Without a checkpoint, SQLite's main file is incomplete, and its log still holds removed rows.
    await engine.checkpoint().catch(warn);
  });
}

async function stopServing(
  { config, relay }: Services,
  colyseus: Colyseus,
  server: HttpServer,
): Promise<void> {
  const closed = once(server, 'close');
  const endMatches = (): unknown => matchMaker.disconnectAll(CloseCode.SERVER_SHUTDOWN);
  const matchTimer = setTimeout(endMatches, config.shutdownSeconds * 1000);
  await colyseus.gracefullyShutdown(false);
  // Left running, it would end the matches of the next server in this process.
  clearTimeout(matchTimer);
  relay?.close();
  if (server.listening) server.close();
  const requestTimer = setTimeout(() => server.closeAllConnections(), LAST_REQUESTS_SECONDS * 1000);
  await closed;
  clearTimeout(requestTimer);
}

async function startServing(services: Services, cleanups: Cleanups): Promise<AddressInfo> {
  const { config, relay } = services;
  const app = createApp(services);
  const server = createServer({ requestTimeout: REQUEST_MS });
  const colyseus = createColyseus(services, server);
  cleanups.add(() => stopServing(services, colyseus, server));
  const [upgrade] = server.listeners('upgrade') as [UpgradeListener];
  server.off('upgrade', upgrade).on('upgrade', guardUpgrades(services, app, upgrade));
  colyseus.define(ROOM_TYPE, gameRoomWith(services));

  await Promise.all([
    // Colyseus' own handler would answer any origin, outside the rate limit.
    colyseus.listen(config.port, config.host, undefined, () =>
      server.removeAllListeners('request').on('request', app),
    ),
    // Colyseus' promise never settles if the port is taken.
    once(server, 'listening').catch(explain('The port cannot be used')),
  ]);
  const listening = server.address() as AddressInfo;
  await relay?.announce(listening);
  return listening;
}

/** If it fails, it leaves nothing open. */
export async function startServer(
  config: Config,
  log: Logger,
  games: readonly GameRules[],
): Promise<RunningServer> {
  if (isMatchMakerInUse)
    throw new Error('A process can run one server at a time. Await the other’s close() first.');
  isMatchMakerInUse = true;
  const cleanups = createCleanups();
  cleanups.add(() => (isMatchMakerInUse = false));
  if (config.adminToken && config.adminToken.length < SHORTEST_GOOD_TOKEN)
    log.warn(
      `ADMIN_TOKEN is easy to guess. Use at least ${SHORTEST_GOOD_TOKEN} random characters.`,
    );
  if (typeof config.jwt?.key === 'string' && config.jwt.key.length < SHORTEST_GOOD_JWT_SECRET)
    log.warn(
      `JWT_SECRET is easy to guess. Use at least ${SHORTEST_GOOD_JWT_SECRET} random characters.`,
    );

  try {
    const services = await createServices(config, log, games, cleanups);
    await fillPools(services).catch((err) =>
      log.warn({ err }, 'The leaders’ runs could not be read'),
    );
    keepTidy(services, cleanups);
    await runContests(services, cleanups);
    const { address, family, port } = await startServing(services, cleanups);
    const url = `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`;
    log.info({ url, database: services.engine.location }, 'Listening');
    const close = (): Promise<void> => {
      log.info('Stopping');
      return cleanups.run();
    };
    return { url, port, close };
  } catch (error) {
    await cleanups.run().catch((err) => log.warn({ err }, 'A failed start could not be undone'));
    throw error;
  }
}
