/** Plays a replay once, and runs the checks that need no other run. */
import type { GameState } from '../../../src/game/core/rules.js';
import type { BoundReplay } from '../../../src/game/replay/decode.js';
import { statesOf } from '../../../src/game/replay/play.js';
import type { TimedCommand } from '../../../src/game/replay/replay.js';
import type { Flag } from '../../../src/online/protocol.js';
import { AUTOPILOT_THRESHOLDS, autopilotShare, sampleChanges } from './autopilot.js';
import { hasInhumanReflexes } from './reflexes.js';
import { turnsOf, type Turns } from './turns.js';

export interface Inspection {
  readonly last: GameState;
  /** Those that had an effect. */
  readonly commands: TimedCommand[];
  readonly turns: Turns;
  readonly isAutopilot: boolean;
  readonly flag: Flag | null;
}

/** Where the built-in games, and those made as the docs show, keep their generator. */
const generatorOf = (state: GameState): unknown => (state as { random?: unknown }).random;

/** Yields after each tick, so that the caller can pause it. */
export function* inspect(bound: BoundReplay): Generator<void, Inspection> {
  const samples = sampleChanges(bound);
  const wanted = new Set(samples.flatMap((tick) => [tick - 1, tick]));
  const states = new Map([[0, bound.first]]);
  const coming = bound.replay.commands.values();
  const commands: TimedCommand[] = [];
  const surprises: number[] = [];

  // The next tick may change the last state, so these are read from it first.
  let [last, tick, generator] = [bound.first, bound.first.tick, generatorOf(bound.first)];
  for (const state of statesOf(bound, last, (each) => wanted.has(each.tick))) {
    const command = state.tick === tick && coming.next().value;
    if (command && state !== last) commands.push(command);
    if (generatorOf(state) !== generator) surprises.push(state.tick);
    if (wanted.has(state.tick)) states.set(state.tick, state);
    [last, tick, generator] = [state, state.tick, generatorOf(state)];
    yield;
  }

  const turns = turnsOf(bound);
  const share = autopilotShare(bound, samples, states);
  const isAutopilot = share >= AUTOPILOT_THRESHOLDS.refuse;
  let flag: Flag | null = null;
  if (share >= AUTOPILOT_THRESHOLDS.flag) flag = 'autopilot';
  else if (hasInhumanReflexes(turns, surprises)) flag = 'reflexes';
  return { last, commands, turns, isAutopilot, flag };
}
