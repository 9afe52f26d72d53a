import { chance, randomFrom } from '../../../src/game/core/random.js';
import { checkSetup } from '../../../src/game/core/rules.js';

export const DROP_TICKS = 60;

/** Raindrop: a drop falls in one of two lanes. Stand under it to score; miss it and the game ends. */
export const rules = {
  create(setup = {}) {
    const random = randomFrom(checkSetup(setup, []).seed);
    return { tick: 0, over: false, events: [], random, score: 0, bucket: 0, drop: 1 };
  },
  step(before, input) {
    if (before.over) return before;
    const state = {
      ...before,
      tick: before.tick + 1,
      events: [],
      bucket: input?.lane ?? before.bucket,
    };
    if (state.tick % DROP_TICKS > 0) return state;
    state.over = state.bucket !== state.drop;
    state.events.push({ type: state.over ? 'miss' : 'catch' });
    if (!state.over) state.score++;
    state.drop = chance(state, 0.5) ? 1 : 0;
    return state;
  },
  version: 1,
  codec: {
    pack: (input, state) => [input?.lane ?? state.bucket],
    unpack: ([lane]) => ({ lane }),
  },
  apply: (state) => state,
  outcome: ({ score }) => ({ score, won: false }),
  autopilot: (state) => ({ lane: state.drop }),
};
