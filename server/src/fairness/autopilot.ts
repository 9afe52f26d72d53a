/**
 * Finds a run that the game's own autopilot played. It looks only at the ticks where the input changes,
 * since a person and the autopilot may well both hold one key, or none, for most of a game.
 */
import type { GameState } from '../../../src/game/core/rules.js';
import type { BoundReplay } from '../../../src/game/replay/decode.js';
import { bytesAt, changesOf, isSameBytes } from './inputs.js';

/**
 * The autopilot's own run gives 1. A person can reach a half, where a game lets go of their key in
 * the same tick as the autopilot would, but not when they press it.
 */
export const AUTOPILOT_THRESHOLDS = { flag: 0.75, refuse: 0.9 };

/** With fewer changes, a person could agree with it by chance. */
const MIN_SAMPLES = 12;
/** Asking the autopilot costs more than a tick, so a long run is sampled. */
const PAIRS = 16;

/** Changes from all through the run, in pairs, so that they are not all presses or all releases. */
export function sampleChanges(bound: BoundReplay): number[] {
  const changes = changesOf(bound).slice(1);
  if (changes.length <= 2 * PAIRS) return changes;
  return Array.from({ length: PAIRS }, (_, pair) => {
    const start = Math.floor((pair * changes.length) / PAIRS);
    return changes.slice(start, start + 2);
  }).flat();
}

/**
 * The share of `samples` at which the autopilot makes the same change, or 0 once it cannot reach a threshold.
 * `states` has the state before each of those ticks, and before the tick before it.
 */
export function autopilotShare(
  bound: BoundReplay,
  samples: readonly number[],
  states: ReadonlyMap<number, GameState>,
): number {
  if (samples.length < MIN_SAMPLES) return 0;
  const { autopilot, codec } = bound.engine;
  function agreesAt(tick: number): boolean {
    const state = states.get(tick) as GameState;
    try {
      return isSameBytes(codec.pack(autopilot(state), state), bytesAt(bound, tick));
    } catch {
      // A site's autopilot may fail in a state that only a person reaches.
      return false;
    }
  }

  let share = 1;
  for (const tick of samples) {
    if (!agreesAt(tick) || !agreesAt(tick - 1)) share -= 1 / samples.length;
    if (share < AUTOPILOT_THRESHOLDS.flag) return 0;
  }
  return share;
}
