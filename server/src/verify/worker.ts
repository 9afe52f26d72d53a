/** What the pool's threads run. */
import { CATALOG } from '../../../src/catalog.js';
import type { ErrorCode } from '../../../src/online/protocol.js';
import { proveClear, type ClearedLevel, type LevelClaim } from '../galleries/clearing.js';
import {
  decodeClaim,
  isRefusal,
  playClaim,
  type Claim,
  type DecodedClaim,
  type ProvenRun,
} from './verifier.js';

/** A refusal goes back as data, since an error loses its class between threads. */
export type Verdict<T> = T | { code: ErrorCode; message: string };

function verdictOf<T>(work: () => T): Verdict<T> {
  try {
    return work();
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { code: error.code, message: error.message };
  }
}

/** For a site's game, whose rules are only on the main thread. */
export const decode = (claim: Claim): Verdict<DecodedClaim> => verdictOf(() => decodeClaim(claim));

export const clear = (claim: LevelClaim): Verdict<ClearedLevel> =>
  verdictOf(() => proveClear(CATALOG, claim));

/** For a built-in game. */
export const verify = (claim: Claim): Verdict<ProvenRun> =>
  verdictOf(() => {
    const playing = playClaim(CATALOG, claim, decodeClaim(claim));
    for (;;) {
      const { done, value } = playing.next();
      if (done) return value;
    }
  });
