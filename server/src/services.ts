import type { Logger } from 'pino';
import type { GameRules } from '../../src/game/core/gameRules.js';
import { boardsWith, type BoardRules } from './boards/catalog.js';
import { createTickets, type Tickets } from './boards/tickets.js';
import type { Cleanups } from './cleanups.js';
import { joinCluster, type Cluster } from './cluster/cluster.js';
import { createRelay, type Relay } from './cluster/relay.js';
import type { Config } from './config.js';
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

/** All that a route or a room may use. */
export interface Services {
  readonly config: Config;
  readonly log: Logger;
  readonly engine: Engine;
  readonly db: Database;
  /** A public id that is unique to this database. */
  readonly databaseId: string;
  readonly databaseHealth: DatabaseHealth;
  /** `cluster` and `relay` are undefined without Redis. */
  readonly cluster: Cluster | undefined;
  readonly relay: Relay | undefined;
  readonly addressOf: AddressReader;
  readonly limits: Limits;
  readonly boards: readonly BoardRules[];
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
  const boards = boardsWith(games);
  return {
    ...{ config, log, engine, db, databaseId, cluster, verifier, boards },
    databaseHealth: createDatabaseHealth(db),
    relay: cluster && createRelay(cluster, hashOf(secret, 'relay')),
    addressOf: createAddressReader(log),
    limits: createLimits(config, hashOf(secret, 'addresses'), cluster?.redis),
    tickets: createTickets(secret, boards),
    metrics: createMetrics(verifier),
    capacity: createCapacity(config.maxRooms),
  };
}
