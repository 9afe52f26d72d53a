/** Plays replays in workers, so that the main thread never waits on one. */
import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import type { Config } from '../config.js';
import { Refusal } from '../refusal.js';
import type { Claim, ProvenRun } from './verifier.js';
import type { Verdict } from './worker.js';

const IDLE_MS = 30_000;
const WORKER_HEAP_MB = 256;
const RETRY_SECONDS = 5;

export interface Verifier {
  prove(claim: Claim): Promise<ProvenRun>;
  /** The replays that are being played, or wait to be. */
  pending(): number;
  close(): Promise<void>;
}

export function createVerifier(
  { workers, maxQueue, verifyTimeoutMs }: Config,
  log: Logger,
): Verifier {
  const pool = new Piscina<Claim, Verdict>({
    filename: new URL('worker.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: workers,
    idleTimeout: IDLE_MS,
    resourceLimits: { maxOldGenerationSizeMb: WORKER_HEAP_MB },
  });
  // Piscina emits this when an idle worker fails, and an event with no listener ends the process.
  pool.on('error', (err) => log.error({ err }, 'A replay worker failed'));
  let pending = 0;

  return {
    pending: () => pending,
    close: () => pool.destroy(),
    async prove(claim) {
      if (pending >= workers + maxQueue)
        throw new Refusal('busy', 'Too many replays are waiting to be played.', RETRY_SECONDS);
      const signal = AbortSignal.timeout(verifyTimeoutMs);
      pending++;
      try {
        const verdict = await pool.run(claim, { signal });
        if ('code' in verdict) throw new Refusal(verdict.code, verdict.message);
        return verdict;
      } catch (error) {
        if (!signal.aborted) throw error;
        throw new Refusal('busy', 'The replay could not be played in time.', RETRY_SECONDS);
      } finally {
        pending--;
      }
    },
  };
}
