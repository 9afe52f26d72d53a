/** Finds whether a number of people could have played all the runs that one sender has sent. */

/** A class, on one address. */
export const PEOPLE_PER_ADDRESS = 40;

/** A shorter run is counted as this long: nobody starts, plays and sends a game more quickly. */
const SHORTEST_MS = 4000;
/** For clocks that run unevenly, and for the wait between a game's end and its arrival. */
const SLACK_MS = 5000;
/** Time that went by unused counts for this long, so that tickets cannot be hoarded for a burst. */
const UNUSED_MS = 10 * 60_000;

export interface Play {
  readonly durationMs: number;
  /** It cannot have begun before this. */
  readonly earliestStart: number;
}

/**
 * `freeAt` has, for each imagined person, the earliest time at which they could have finished their runs.
 * Returns it with this run given to one of them, or else how long it must wait.
 */
export function assignPlay(
  freeAt: readonly number[],
  { durationMs, earliestStart }: Play,
  now: number,
): { freeAt: number[] } | { waitMs: number } {
  const duration = Math.max(SHORTEST_MS, durationMs);
  const earliest = Math.max(earliestStart, now - duration - UNUSED_MS);
  const latestStart = now + SLACK_MS - duration;
  // The busiest who had time for it, which leaves the others free for longer runs.
  const fitting = freeAt.filter((time) => time <= latestStart);
  if (fitting.length === 0) return { waitMs: Math.min(...freeAt) - latestStart };
  const chosen = Math.max(...fitting);
  const end = Math.max(chosen, earliest) + duration;
  return { freeAt: freeAt.with(freeAt.indexOf(chosen), end).sort((a, b) => b - a) };
}
