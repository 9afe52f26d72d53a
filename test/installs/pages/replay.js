/** Runs unchanged in Node and in each browser, beside an installed copy of the package. */
import * as engine from './node_modules/arkapong/dist/engine.js';
import { readReplay } from './node_modules/arkapong/dist/replay.js';

/** The games' rules. The other exports are functions. */
export const names = Object.keys(engine).filter((name) => typeof engine[name] === 'object');

/** JSON keeps every bit of a finite number, but for the sign of zero. */
const exactly = (state) =>
  JSON.stringify(state, (_, value) => (Object.is(value, -0) ? '-0' : value));

/** Lets the autopilot play for `steps`, starting the next seed whenever a game ends. */
export function replay(name, setup, seed, steps) {
  const rules = engine[name];
  let state = rules.create({ ...setup, seed });
  let ticks = 0;
  let digest = 0;
  for (let step = 0; step < steps; step++) {
    if (state.over) state = rules.create({ ...setup, seed: ++seed });
    const next = rules.step(state, rules.autopilot(state));
    ticks += next.tick - state.tick;
    state = next;
    // Every state counts, or a new game would hide a difference in the last one.
    const text = exactly(state);
    for (let at = 0; at < text.length; at++)
      digest = (Math.imul(digest, 31) + text.charCodeAt(at)) | 0;
  }
  return { ticks, digest, state: exactly(state) };
}

/** The whole last state of a replay, bit for bit. */
export const verify = (text) => exactly(readReplay(text).state);
