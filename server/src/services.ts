import type { Logger } from 'pino';
import { CATALOG } from '../../src/catalog.js';
import type { GameRules } from '../../src/game/core/gameRules.js';
import { catalogOf, type Catalog } from '../../src/game/replay/catalog.js';
import { boardsWith } from './boards/catalog.js';
import { createPlayLimit, type PlayLimit } from './boards/playLimit.js';
import { createBoards, type Boards } from './boards/registry.js';
import { createTickets, type Tickets } from './boards/tickets.js';
import type { Cleanups } from './cleanups.js';
import { joinCluster, type Cluster } from './cluster/cluster.js';
import { createRelay, type Relay } from './cluster/relay.js';
import type { Config } from './config.js';
import { createDeadlines, type Deadlines } from './contests/deadline.js';
import { createUptime, type Uptime } from './contests/uptime.js';
import { createCustomers, type Customers } from './customers.js';
import { createDisk, type Disk } from './db/disk.js';
import type { Engine } from './db/engine.js';
import { createDatabaseHealth, type DatabaseHealth } from './db/health.js';
import { openDatabase, readSecret } from './db/open.js';
import type { Database } from './db/tables.js';
import { explain } from './explain.js';
import { hashOf } from './hash.js';
import { createAddressReader, type AddressReader } from './http/address.js';
import { createLimits, type Limits } from './limits.js';
import { createMetrics, type Metrics } from './metrics.js';
import { createCapacity, type Capacity } from './rooms/capacity.js';
import { createVerifier, type Verifier } from './verify/pool.js';
import { createWebhooks, type Webhooks } from './webhooks.js';

/** All that a route or a room may use. */
export interface Services {
  readonly config: Config;
  readonly log: Logger;
  readonly engine: Engine;
  readonly db: Database;
  /** A public id that is unique to this database. */
  readonly databaseId: string;
  readonly databaseHealth: DatabaseHealth;
  readonly disk: Disk;
  /** `cluster` and `relay` are undefined without Redis. */
  readonly cluster: Cluster | undefined;
  readonly relay: Relay | undefined;
  readonly addressOf: AddressReader;
  readonly limits: Limits;
  readonly playLimit: PlayLimit;
  /** The rules of the built-in games and the site's. */
  readonly catalog: Catalog;
  readonly boards: Boards;
  readonly customers: Customers;
  readonly uptime: Uptime;
  readonly deadlines: Deadlines;
  readonly webhooks: Webhooks;
  readonly tickets: Tickets;
  readonly verifier: Verifier;
  readonly metrics: Metrics;
  readonly capacity: Capacity;
}

export async function createServices(
  config: Config,
  log: Logger,
  games: readonly GameRules[],
  cleanups: Cleanups,
): Promise<Services> {
  const { databaseUrl, redisUrl } = config;
  const engine = await openDatabase(databaseUrl, log, cleanups).catch(
    explain('The database cannot be opened'),
  );
  const { db } = engine;
  const secret = await readSecret(db);
  const databaseId = hashOf(secret, 'database');
  const cluster = redisUrl ? await joinCluster(redisUrl, databaseId, log, cleanups) : undefined;
  const verifier = createVerifier(config, log, games);
  cleanups.add(verifier.close);
  const boards = createBoards(db, boardsWith(games));
  const disk = createDisk(engine, config.maxDatabaseBytes);
  const uptime = createUptime(db, disk);
  return {
    ...{ config, log, engine, db, databaseId, cluster, verifier, boards, disk, uptime },
    databaseHealth: createDatabaseHealth(db),
    customers: createCustomers(config.jwt, hashOf(secret, 'customers')),
    deadlines: createDeadlines(uptime, cluster?.redis),
    webhooks: createWebhooks(config, db, log),
    catalog: { ...CATALOG, ...catalogOf(games) },
    playLimit: createPlayLimit(config, hashOf(secret, 'addresses'), cluster?.redis),
    relay: cluster && createRelay(cluster, hashOf(secret, 'relay')),
    addressOf: createAddressReader(log),
    limits: createLimits(config, hashOf(secret, 'addresses'), cluster?.redis),
    tickets: createTickets(secret, boards),
    metrics: createMetrics(verifier),
    capacity: createCapacity(config.maxRooms),
  };
}
