/** Limits how much play one sender can send, so that nobody fills a board or the disk. */
import type { Redis } from 'ioredis';
import { createNotes } from '../cluster/notes.js';
import { DEFAULT_RATE_LIMIT, type Config } from '../config.js';
import { assignPlay, PEOPLE_PER_ADDRESS, type Play } from '../fairness/playTime.js';
import { hashOf } from '../hash.js';
import { networkOf } from '../limits.js';
import { Refusal } from '../refusal.js';

/** Longer than the longest replay. */
const MEMORY_MS = 3 * 60 * 60_000;
/** A signed-in player is counted alone, wherever they are. */
const DEVICES_PER_CUSTOMER = 2;

interface Sender {
  readonly address: string | undefined;
  readonly customer?: { readonly subject: string };
}

export interface PlayLimit {
  /** Counts a run, or throws `rate-limited`. */
  count(sender: Sender, play: Play): Promise<void>;
}

export function createPlayLimit({ rateLimit }: Config, salt: string, redis?: Redis): PlayLimit {
  const notes = createNotes('play', MEMORY_MS, redis);
  return {
    async count({ address, customer }, play) {
      if (rateLimit === 0) return;
      const key = hashOf(salt, customer ? `customer ${customer.subject}` : networkOf(address));
      const share = customer ? DEVICES_PER_CUSTOMER : PEOPLE_PER_ADDRESS;
      const people = Math.ceil((share * rateLimit) / DEFAULT_RATE_LIMIT);
      const [shared, own] = [await notes.shared(key), notes.own(key)];
      const freeAt = Array.from({ length: people }, (_, at) =>
        Math.max(shared[at] ?? 0, own[at] ?? 0),
      );
      const result = assignPlay(freeAt, play, Date.now());
      if ('freeAt' in result) return notes.set(key, result.freeAt.filter(Boolean));
      const message = `That is more play than ${people} people could have played in the time.`;
      throw new Refusal('rate-limited', message, Math.ceil(result.waitMs / 1000));
    },
  };
}
