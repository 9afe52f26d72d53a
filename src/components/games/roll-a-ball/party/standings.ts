import type { PartyWorld } from '../../../../game/roll-a-ball/party/world.js';

interface Standing {
  readonly seat: number;
  /** Equal scores share a rank. */
  readonly rank: number;
  /** What each round brought. */
  readonly gains: readonly number[];
}

/** The leader first. `totals` has every seat's score after each round. */
export function standingsOf(totals: PartyWorld['totals']): Standing[] {
  const scores = totals.at(-1) ?? [];
  return scores
    .map((score, seat) => ({
      seat,
      rank: 1 + scores.filter((other) => other > score).length,
      gains: totals.map((after, round) => (after[seat] ?? 0) - (totals[round - 1]?.[seat] ?? 0)),
    }))
    .sort((a, b) => a.rank - b.rank);
}

export const gainText = (gain = 0): string => (gain < 0 ? `−${-gain}` : `+${gain}`);
