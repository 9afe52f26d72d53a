/** Finds out whether the database takes writes. With a full disk, it still answers reads. */
import { randomBytes, randomUUID } from 'node:crypto';
import type { Database } from './tables.js';

/** How long a result is cached, since anyone may request a health check. */
const FRESH_MS = 1000;
/** A small write may fit on a disk where a score did not. */
const LARGE_BYTES = 64 * 1024;

export interface DatabaseHealth {
  /** Rejects if a write fails. */
  check(): Promise<void>;
  /** Reports a failed request. Checks are then thorough, until one passes. */
  suspect(): void;
}

const tryWrite = (db: Database, bytes: number): Promise<void> =>
  db.transaction().execute(async (trx) => {
    const row = { name: `probe ${randomUUID()}`, value: randomBytes(bytes).toString('base64') };
    await trx.insertInto('arkapong_settings').values(row).execute();
    await trx.deleteFrom('arkapong_settings').where('name', '=', row.name).execute();
  });

export function createDatabaseHealth(db: Database): DatabaseHealth {
  let latest: Promise<void> = Promise.resolve();
  /** Infinity while a write is under way. */
  let freshUntil = 0;
  let isSuspect = false;

  async function probe(): Promise<void> {
    const isThorough = isSuspect;
    freshUntil = Infinity;
    try {
      await tryWrite(db, isThorough ? LARGE_BYTES : 0);
      if (isThorough) isSuspect = false;
    } catch (error) {
      isSuspect = true;
      throw error;
    } finally {
      freshUntil = performance.now() + FRESH_MS;
    }
  }

  return {
    check: () => (performance.now() < freshUntil ? latest : (latest = probe())),
    suspect() {
      if (!isSuspect && freshUntil < Infinity) freshUntil = 0;
      isSuspect = true;
    },
  };
}
