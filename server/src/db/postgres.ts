import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import { WAIT_MS, type Engine } from './engine.js';
import type { Tables } from './tables.js';

const STATEMENT_MS = 30_000;
/** Longer than PostgreSQL's own limit, so that it only ends a connection that has gone silent. */
const LEASE_MS = STATEMENT_MS + WAIT_MS;
/** Any number that other applications do not lock. */
const MIGRATION_LOCK = 0x61726b61;
const PROTOCOL_VIOLATION = '08P01';

const TIME_LIMITS = {
  statement_timeout: STATEMENT_MS,
  idle_in_transaction_session_timeout: STATEMENT_MS,
};

async function connect(url: string, limits: pg.PoolConfig, log: Logger): Promise<pg.Pool> {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    types,
    keepAlive: true,
    connectionTimeoutMillis: WAIT_MS,
    ...limits,
  });
  // An error event with no listener would end the process. The pool listens to a client only while it is idle.
  pool.on('error', (err) => log.warn({ err }, 'A connection to PostgreSQL was lost'));
  pool.on('connect', (client) => client.on('error', () => {}));
  (await pool.connect()).release();
  return pool;
}

/** Closes a connection that is held for too long. After a cut cable, TCP would wait a quarter of an hour. */
function limitLeases(pool: pg.Pool, isWaived: () => boolean): void {
  const timers = new WeakMap<pg.PoolClient, NodeJS.Timeout>();
  pool.on('acquire', (client) => {
    if (!isWaived())
      timers.set(client, setTimeout(() => client.connection.stream.destroy(), LEASE_MS).unref());
  });
  pool.on('release', (_, client) => clearTimeout(timers.get(client)));
}

export async function openPostgres(url: string, log: Logger): Promise<Engine> {
  const pool = await connect(url, TIME_LIMITS, log).catch((error: pg.DatabaseError) => {
    // PgBouncer refuses start-up parameters that it does not know. The leases still limit the time.
    if (error.code !== PROTOCOL_VIOLATION) throw error;
    return connect(url, {}, log);
  });
  let isMigrating = false;
  limitLeases(pool, () => isMigrating);
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  const { host, port, database } = new pg.Client(url);
  return {
    db,
    location: `${host}:${port}/${database}`,
    hasTable: async (db, name) =>
      (await sql`select 1 where to_regclass(${name}) is not null`.execute(db)).rows.length > 0,
    async size() {
      const { rows } = await sql<{ bytes: number }>`
        select sum(pg_total_relation_size(oid))::bigint as bytes from pg_class
        where relkind = 'r' and starts_with(relname, 'arkapong_') and pg_table_is_visible(oid)`.execute(
        db,
      );
      return rows[0]?.bytes ?? 0;
    },
    async exclusively(work) {
      isMigrating = true;
      try {
        return await db.transaction().execute(async (trx) => {
          await sql`set local statement_timeout = 0`.execute(trx);
          await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(trx);
          return work(trx);
        });
      } finally {
        isMigrating = false;
      }
    },
    async checkpoint() {},
  };
}
