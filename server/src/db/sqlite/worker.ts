/** Runs SQLite's statements. They block while they wait for the disk or a lock, so they have a thread of their own. */
import Sqlite from 'libsql';
import { workerData } from 'piscina';
import { WAIT_MS } from '../engine.js';

/** Short, since no other statement runs meanwhile. The driver tries again. */
const BUSY_MS = 50;

export type Task =
  | { readonly type: 'begin' | 'commit' | 'rollback' }
  | {
      readonly type: 'read' | 'write';
      readonly sql: string;
      readonly parameters: readonly unknown[];
    };

/** A failure goes back as data, since an error loses its `code` between threads. */
export type Outcome = { rows: unknown[] } | { code: string | undefined; message: string };

function connect(pragmas: string): Sqlite.Database {
  const connection = new Sqlite(workerData.path, { timeout: WAIT_MS });
  connection.exec(`${pragmas} pragma busy_timeout = ${BUSY_MS};`);
  return connection;
}

interface Connections {
  readonly writer: Sqlite.Database;
  /** Boards are read here, so that they need not wait for a transaction that waits for a lock. */
  readonly reader: Sqlite.Database;
}

const open = (): Connections => ({
  // FULL: a commit is on the disk before it is answered. secure_delete: what is removed is wiped.
  writer: connect(`
    pragma journal_mode = wal;
    pragma synchronous = full;
    pragma foreign_keys = on;
    pragma secure_delete = on;
  `),
  reader: connect('pragma synchronous = full; pragma query_only = on;'),
});

/** Opened by the first task, so that a failure is reported as that task's. */
let connections: Connections | undefined;

function query(connection: Sqlite.Database, sql: string, values: readonly unknown[]): unknown[] {
  const statement = connection.prepare(sql);
  if (statement.reader) return statement.all(values);
  statement.run(values);
  return [];
}

function run(task: Task): unknown[] | undefined {
  const { writer, reader } = (connections ??= open());
  switch (task.type) {
    case 'read':
      return query(reader, task.sql, task.parameters);
    case 'begin':
      return void writer.exec('begin immediate');
    case 'write':
      if (!writer.inTransaction) throw new Error('The transaction was rolled back.');
      return query(writer, task.sql, task.parameters);
    case 'commit':
      return void writer.exec('commit');
    case 'rollback':
      // After a failure of the disk, SQLite has rolled back already.
      if (writer.inTransaction) writer.exec('rollback');
  }
}

export default function outcomeOf(task: Task): Outcome {
  try {
    return { rows: run(task) ?? [] };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return { code, message };
  }
}
