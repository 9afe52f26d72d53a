/** Finds a run that keeps answering what nobody could foresee, faster than a person can see it. */
import { seconds } from '../../../src/game/core/rules.js';
import { tickOfTurn, type Turns } from './turns.js';

/** A person takes 150 ms or more to answer anything. */
const REFLEX_TICKS = seconds(0.1);
/** Fewer answers than this show nothing. */
const MIN_ANSWERS = 8;
/**
 * How many standard deviations above chance the answers must be. Chance reaches 5 in under one run of
 * 10,000. It only flags, since a good player does foresee some events.
 */
const THRESHOLD = 5;

/** `surprises` are the ticks after which the game had drawn a random number, in order. */
export function hasInhumanReflexes(turns: Turns, surprises: readonly number[]): boolean {
  const ticks = Array.from(turns, tickOfTurn);
  const end = Math.max(0, ...ticks) + 1;
  const isAnswered = new Uint8Array(end);
  for (const tick of ticks) isAnswered.fill(1, Math.max(0, tick - REFLEX_TICKS + 1), tick + 1);

  // Events that come in a burst would all be answered by one turn.
  const events = surprises.filter(
    (tick, index) => tick < end && tick - (surprises[index - 1] ?? -Infinity) >= REFLEX_TICKS,
  );
  const answers = events.filter((tick) => isAnswered[tick]).length;
  if (answers < MIN_ANSWERS) return false;
  // Someone who turns often, or to a beat, answers a share of any ticks.
  const chance = isAnswered.reduce((sum, each) => sum + each, 0) / end;
  const deviation = Math.sqrt(events.length * chance * (1 - chance));
  return answers - events.length * chance > THRESHOLD * deviation;
}
