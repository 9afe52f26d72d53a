/** Finds a run that makes another's turns at the same moments. Two people never do, even on one route. */
import { seconds } from '../../../src/game/core/rules.js';
import type { Turns } from './turns.js';

/** Modelled honest runs seldom pass 0.5 and never 0.7, and whole copies are over 0.55. `npm run bench -- fairness` shows both. */
export const COPY_THRESHOLDS = { flag: 0.55, refuse: 0.7 };
/** How many of a run's turns are kept for later runs to be compared with. */
export const KEPT_TURNS = 120;

/** With fewer, two people could agree by chance, so only an identical run is a copy. */
const MIN_TURNS = 10;
/** Added to the number of turns. People answer the same opening alike, so a short run needs a larger share. */
const DOUBT = 6;
/** How far a copy may be moved in time. Moved further, it is too slow or too far out of step to lead. */
const MAX_OFFSET = seconds(5);

/** For each offset, how many pairs of turns of one kind are that many ticks apart. */
const pairsAt = new Uint16Array(2 * MAX_OFFSET + 1);

/** Fills `pairsAt`, and returns its sum. */
function countPairs(a: Turns, b: Turns): number {
  pairsAt.fill(0);
  let [first, total] = [0, 0];
  for (const turn of b) {
    while (first < a.length && (a[first] as number) < turn - MAX_OFFSET) first++;
    for (let at = first; at < a.length && (a[at] as number) <= turn + MAX_OFFSET; at++, total++)
      (pairsAt[(a[at] as number) - turn + MAX_OFFSET] as number)++;
  }
  return total;
}

/** From 0 to 1: the share of the shorter run's turns that the other makes within a tick, at the best offset. */
export function similarity(a: Turns, b: Turns): number {
  const count = Math.min(a.length, b.length);
  if (count < MIN_TURNS) return 0;
  // A run that turns all the time would match any other, so what would match anyway does not count.
  const byChance = (3 * countPairs(a, b)) / pairsAt.length;
  let [matched, left, middle] = [0, 0, 0];
  for (let at = 0; at < pairsAt.length; at++) {
    const right = pairsAt[at] as number;
    matched = Math.max(matched, left + middle + right);
    left = middle;
    middle = right;
  }
  return Math.max(0, matched - byChance) / (Math.max(MIN_TURNS, count - byChance) + DOUBT);
}

export interface Resemblance<Rival> {
  readonly rival: Rival;
  readonly verdict: 'flag' | 'refuse';
}

/** The rival that a run is most like, if it is like enough to matter. */
export function findOriginal<Rival extends { turns: Turns }>(
  turns: Turns,
  rivals: readonly Rival[],
): Resemblance<Rival> | undefined {
  let [closest, highest]: [Rival | undefined, number] = [undefined, COPY_THRESHOLDS.flag];
  for (const rival of rivals) {
    const share = similarity(turns, rival.turns);
    if (share >= highest) [closest, highest] = [rival, share];
  }
  const verdict = highest >= COPY_THRESHOLDS.refuse ? 'refuse' : 'flag';
  return closest && { rival: closest, verdict };
}
