/** Keeps the database under its limit, by refusing what would make it grow. Nothing is deleted. */
import { Refusal } from '../refusal.js';
import type { Engine } from './engine.js';

/** How long a measurement is used. */
const FRESH_MS = 1000;
const RETRY_SECONDS = 300;

export const DISK_LIMIT_MESSAGE =
  'The database has reached MAX_DATABASE_MB, and takes no scores. Raise that, or set RETENTION_DAYS.';

export interface DiskUse {
  readonly bytes: number;
  /** 0 for none. */
  readonly limit: number;
  readonly isFull: boolean;
}

export interface Disk {
  usage(): Promise<DiskUse>;
  /** Throws `disk-limit` at the limit. */
  checkRoom(): Promise<void>;
}

export function createDisk(engine: Engine, limit: number): Disk {
  let latest: { size: Promise<number>; at: number } | undefined;

  async function usage(): Promise<DiskUse> {
    if (!latest || performance.now() - latest.at > FRESH_MS)
      latest = { size: engine.size(), at: performance.now() };
    const bytes = await latest.size.catch((error: unknown) => {
      latest = undefined;
      throw error;
    });
    return { bytes, limit, isFull: limit > 0 && bytes >= limit };
  }

  return {
    usage,
    async checkRoom() {
      if (limit > 0 && (await usage()).isFull)
        throw new Refusal('disk-limit', DISK_LIMIT_MESSAGE, RETRY_SECONDS);
    },
  };
}
