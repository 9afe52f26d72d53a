/** Queues replays. Workers play the built-in games, and the main thread plays a site's in slices. */
import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import type { GameRules } from '../../../src/game/core/gameRules.js';
import { isRulesError } from '../../../src/game/core/rulesError.js';
import { catalogOf } from '../../../src/game/replay/catalog.js';
import type { Config } from '../config.js';
import type { ClearedLevel, LevelClaim } from '../galleries/clearing.js';
import { Refusal } from '../refusal.js';
import { createSlicer } from './slices.js';
import { isRefusal, playClaim, type Claim, type DecodedClaim, type ProvenRun } from './verifier.js';
import type { Verdict } from './worker.js';

const IDLE_MS = 30_000;
const WORKER_HEAP_MB = 256;
const RETRY_SECONDS = 5;
/** The same replay will fail again until the site has mended its rules. */
const RETRY_FAILED_RULES_SECONDS = 300;

export interface Verifier {
  prove(claim: Claim): Promise<ProvenRun>;
  proveClear(claim: LevelClaim): Promise<ClearedLevel>;
  /** The replays that are being played, or wait to be. */
  pending(): number;
  close(): Promise<void>;
}

export function createVerifier(
  { workers, maxQueue, verifyTimeoutMs }: Config,
  log: Logger,
  games: readonly GameRules[],
): Verifier {
  const pool = new Piscina({
    filename: new URL('worker.js', import.meta.url).href,
    name: 'verify',
    minThreads: 0,
    maxThreads: workers,
    idleTimeout: IDLE_MS,
    resourceLimits: { maxOldGenerationSizeMb: WORKER_HEAP_MB },
  });
  // Piscina emits this when an idle worker fails, and an event with no listener ends the process.
  pool.on('error', (err) => log.error({ err }, 'A replay worker failed'));
  const siteCatalog = catalogOf(games);
  const runInSlices = createSlicer();
  const underWay = new Set<AbortController>();

  async function inWorker<T extends object>(
    name: string,
    claim: Claim | LevelClaim,
    signal: AbortSignal,
  ): Promise<T> {
    const verdict: Verdict<T> = await pool.run(claim, { name, signal });
    if ('code' in verdict) throw new Refusal(verdict.code, verdict.message);
    return verdict;
  }

  async function proveSiteGame(claim: Claim, signal: AbortSignal): Promise<ProvenRun> {
    // Inflating cannot be sliced, and needs no rules.
    const decoded = await inWorker<DecodedClaim>('decode', claim, signal);
    try {
      return await runInSlices(playClaim(siteCatalog, claim, decoded), signal);
    } catch (error) {
      if (isRefusal(error)) throw new Refusal(error.code, error.message);
      if (signal.aborted) throw error;
      const { game, setup } = claim;
      // Only the cause has the frames of the site's own code.
      const [err, reason] = isRulesError(error) ? [error.cause, error.message] : [error];
      log.error({ err, reason, game, setup }, 'A game’s rules failed on a replay');
      const message = `The rules of ${game} failed on that replay. The server’s log says how.`;
      throw new Refusal('unavailable', message, RETRY_FAILED_RULES_SECONDS);
    }
  }

  async function inQueue<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    if (underWay.size >= workers + maxQueue)
      throw new Refusal('busy', 'Too many replays are waiting to be played.', RETRY_SECONDS);
    const job = new AbortController();
    const timer = setTimeout(() => job.abort(), verifyTimeoutMs);
    underWay.add(job);
    try {
      return await work(job.signal);
    } catch (error) {
      if (!job.signal.aborted) throw error;
      throw new Refusal('busy', 'The replay could not be played in time.', RETRY_SECONDS);
    } finally {
      clearTimeout(timer);
      underWay.delete(job);
    }
  }

  return {
    pending: () => underWay.size,
    close() {
      for (const job of underWay) job.abort();
      return pool.destroy();
    },
    prove: (claim) =>
      inQueue((signal) =>
        Object.hasOwn(siteCatalog, claim.game)
          ? proveSiteGame(claim, signal)
          : inWorker<ProvenRun>('verify', claim, signal),
      ),
    proveClear: (claim) => inQueue((signal) => inWorker<ClearedLevel>('clear', claim, signal)),
  };
}
