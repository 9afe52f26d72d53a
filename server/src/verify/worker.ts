import { ReplayError } from '../../../src/game/replay/replay.js';
import type { ErrorCode } from '../../../src/online/protocol.js';
import { Refusal } from '../refusal.js';
import { verifyClaim, type Claim, type ProvenRun } from './verifier.js';

/** A refusal goes back as data, since an error loses its class between threads. */
export type Verdict = ProvenRun | { code: ErrorCode; message: string };

export default function verdictOn(claim: Claim): Verdict {
  try {
    return verifyClaim(claim);
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof ReplayError)) throw error;
    return { code: error.code, message: error.message };
  }
}
