import { eventsOf, seconds, type GameEvent, type GameState } from '../../game/core/rules.js';
import { statesOf } from '../../game/replay/play.js';
import type { OpenedReplay } from '../../store/recordings/open.js';
import type { Driver } from '../../store/session/drivers/driver.js';
import type { GameTypes } from '../../store/session/model.js';

/** A state is kept this often, so that a seek plays no more than this. */
export const KEYFRAME_TICKS = seconds(5);

export interface ReplayDriver extends Driver<GameTypes> {
  seek(tick: number): void;
}

/** Plays a replay back. `keyframes` has the state at every `KEYFRAME_TICKS`, from the first. */
export function createReplayDriver(
  open: OpenedReplay,
  keyframes: readonly GameState[],
  speed: () => number,
): ReplayDriver {
  const { ticks: length } = open.replay;
  let state = open.first;
  let states = statesOf(open, state);

  const driver: ReplayDriver = {
    seat: null,
    canPause: true,
    countsForScore: false,
    showsScore: true,
    yieldsToPlayer: false,
    canRun: ({ onScreen }) => onScreen,
    speed,
    getState: () => state,
    advance(ticks) {
      const end = Math.min(length, state.tick + ticks);
      let previous: GameState | undefined;
      const events: GameEvent[] = [];
      // A won game that was played on is never shown as over.
      while (state.tick < end || (state.over && state.tick < length)) {
        const next = states.next().value as GameState;
        if (next.tick > state.tick) {
          previous = state;
          events.push(...eventsOf(next));
        }
        state = next;
      }
      return { previous, events, isSpent: state.tick === length };
    },
    dispatch() {
      throw new Error('A replay cannot be changed.');
    },
    seek(tick) {
      state = keyframes[Math.floor(tick / KEYFRAME_TICKS)] as GameState;
      states = statesOf(open, state);
      driver.advance(tick - state.tick);
    },
  };
  return driver;
}
