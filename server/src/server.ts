/** Puts the server together, and takes it apart again. */
import { once } from 'node:events';
import { createServer, type Server as HttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { CloseCode, matchMaker, Server as Colyseus } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { Logger } from 'pino';
import { ClusterDriver } from './cluster/driver.js';
import type { Config } from './config.js';
import { sweep } from './db/sweep.js';
import { explain } from './explain.js';
import { createApp } from './http/app.js';
import { ROOM_TYPE } from './http/routes/rooms.js';
import { guardUpgrades, type UpgradeListener } from './http/upgrades.js';
import { logForColyseus } from './log.js';
import { gameRoomWith } from './rooms/gameRoom.js';
import { createServices, type Services } from './services.js';

const SWEEP_MS = 60 * 60 * 1000;
const REQUEST_MS = 60_000;

export interface RunningServer {
  readonly url: string;
  /** Where its database is. */
  readonly database: string;
  /** Takes no new rooms, lets matches finish for the time allowed, and answers the requests under way. */
  close(): Promise<void>;
}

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

export async function startServer(config: Config, log: Logger): Promise<RunningServer> {
  const services = await createServices(config, log);
  const { db, engine, relay, verifier } = services;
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
  const listening = server.address() as AddressInfo;
  await relay?.announce(listening);

  const warn = (err: unknown): void => log.warn({ err }, 'The database could not be tidied');
  const tidy = (): Promise<void> => sweep(db).then(engine.checkpoint).catch(warn);
  let tidying = tidy();
  const sweeper = setInterval(() => (tidying = tidy()), SWEEP_MS);

  const { address, family, port } = listening;
  return {
    url: `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`,
    database: engine.location,
    async close() {
      clearInterval(sweeper);
      const endMatches = (): unknown => matchMaker.disconnectAll(CloseCode.SERVER_SHUTDOWN);
      setTimeout(endMatches, config.shutdownSeconds * 1000).unref();
      const closed = once(server, 'close');
      await colyseus.gracefullyShutdown(false);
      relay?.close();
      if (server.listening) server.close();
      await Promise.all([closed, tidying]);
      // Until then a copy of SQLite's one file is not whole, and its log has what was removed.
      await engine.checkpoint().catch(warn);
      await Promise.all([verifier.close(), db.destroy()]);
    },
  };
}
