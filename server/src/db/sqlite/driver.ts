/** Kysely's driver for SQLite in a worker thread. Its own would block the thread that ticks the rooms. */
import type { CompiledQuery, DatabaseConnection, Driver, QueryResult } from 'kysely';
import { Piscina } from 'piscina';
import { WAIT_MS } from '../engine.js';
import type { Outcome, Task } from './worker.js';

type Run = (task: Task) => Promise<unknown[]>;

const isBusy = (error: unknown): boolean =>
  !!(error as NodeJS.ErrnoException).code?.startsWith('SQLITE_BUSY');

class Connection implements DatabaseConnection {
  /** Set during a transaction. It lets the next one begin. */
  endTurn: (() => void) | undefined;

  constructor(private readonly run: Run) {}

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const type = this.endTurn ? 'write' : 'read';
    return { rows: (await this.run({ type, sql, parameters })) as Row[] };
  }

  streamQuery(): never {
    throw new Error('This driver does not stream.');
  }
}

export function createSqliteDriver(path: string, onError: (error: Error) => void): Driver {
  const thread = new Piscina<Task, Outcome>({
    filename: new URL('sqliteWorker.js', import.meta.url).href,
    workerData: { path },
    minThreads: 1,
    maxThreads: 1,
    // Otherwise its event loop never runs, and libsql's statements are never freed.
    atomics: 'disabled',
  }).on('error', onError);
  let lastTurn: Promise<void> = Promise.resolve();

  const run: Run = async (task) => {
    const outcome = await thread.run(task);
    if ('rows' in outcome) return outcome.rows;
    throw Object.assign(new Error(outcome.message), { code: outcome.code });
  };

  return {
    async init() {},
    acquireConnection: async () => new Connection(run),
    /** Transactions take turns on the one connection that writes. */
    async beginTransaction(connection: Connection) {
      const [deadline, previous] = [performance.now() + WAIT_MS, lastTurn];
      lastTurn = new Promise((resolve) => (connection.endTurn = resolve));
      await previous;
      for (;;) {
        try {
          return void (await run({ type: 'begin' }));
        } catch (error) {
          if (!isBusy(error) || performance.now() > deadline) throw error;
        }
      }
    },
    commitTransaction: async () => void (await run({ type: 'commit' })),
    rollbackTransaction: async () => void (await run({ type: 'rollback' })),
    releaseConnection: async (connection: Connection) => connection.endTurn?.(),
    destroy: () => thread.destroy(),
  };
}
