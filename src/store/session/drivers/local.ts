import type { Engine, EngineTypes } from '../../../game/core/engine.js';
import { eventsOf, type EventOf } from '../../../game/core/rules.js';
import type { Driver } from './driver.js';

/** Play on this device: each tick takes its input from `readInput`. Its owner says if it scores. */
export function createLocalDriver<T extends EngineTypes>(
  rules: Pick<Engine<T>, 'step' | 'apply'>,
  initialState: T['state'],
  readInput: (state: T['state']) => T['input'],
): Driver<T> & { countsForScore: boolean } {
  let state = initialState;
  return {
    seat: 0,
    canPause: true,
    countsForScore: false,
    showsScore: true,
    yieldsToPlayer: false,
    canRun: ({ onScreen }) => onScreen,
    getState: () => state,
    advance(ticks) {
      let previous: T['state'] | undefined;
      const events: EventOf<T['state']>[] = [];
      for (let tick = 0; tick < ticks && !state.over; tick++) {
        previous = state;
        state = rules.step(state, readInput(state));
        events.push(...eventsOf(state));
      }
      return { previous, events };
    },
    dispatch(command) {
      state = rules.apply(state, command);
    },
  };
}
