import type { Logger } from 'pino';
import type { Tickets } from './boards/tickets.js';
import type { Config } from './config.js';
import type { Database } from './db/tables.js';
import type { Limits } from './limits.js';
import type { Metrics } from './metrics.js';
import type { RedisClients } from './redis.js';
import type { Verifier } from './verify/pool.js';

/** All that a route or a room may use. */
export interface Services {
  readonly config: Config;
  readonly log: Logger;
  readonly db: Database;
  readonly redis: RedisClients | undefined;
  readonly limits: Limits;
  readonly tickets: Tickets;
  readonly verifier: Verifier;
  readonly metrics: Metrics;
}
