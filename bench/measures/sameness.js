/** Plays seeded games on today's rules and the last release's, and compares the states after every tick. */
import * as engine from '../../dist/engine.js';
import { randomOf } from '../players/hands.js';
import { importReleased } from '../released.js';
import { report } from '../report.js';

const GAMES = Number(process.env.SEEDS ?? 300);
const TICKS = 3600;
const OPTIONS = Object.keys(engine.arkapong.create().options);

const upTo = (random, most) => 1 + Math.floor(random() * most);
const optionsOf = (random) => Object.fromEntries(OPTIONS.map((name) => [name, random() < 0.7]));

const SETUPS = {
  arkapong: {
    classic: (random) => ({
      options: optionsOf(random),
      columns: 31 + upTo(random, 60),
      rows: 17 + upTo(random, 40),
    }),
    survival: () => ({}),
    campaign: (random) => ({ level: upTo(random, 30) }),
    versus: (random) => ({ options: optionsOf(random) }),
  },
  mazeChase: { classic: (random) => ({ level: upTo(random, 22) }) },
  rollABall: {
    classic: (random) => ({ players: upTo(random, 3) }),
    tour: (random) => ({ level: upTo(random, 12) }),
    party: (random) => ({ players: 1 + upTo(random, 2) }),
  },
};

/** The autopilot, which now and then holds an input for too long, so that it also misses and falls. */
function carelessPlayer(rules, random) {
  const lapses = random() * 0.02;
  let [input, until] = [undefined, 0];
  return (state) => {
    if (state.tick < until) return input;
    if (random() < lapses) until = state.tick + upTo(random, 60);
    return (input = rules.autopilot(state));
  };
}

/** Bit for bit. What neither has replaced since `lastA` and `lastB` is not read again. */
function isSame(a, b, lastA, lastB) {
  if (typeof a !== 'object' || !a || !b) return Object.is(a, b);
  if (a === lastA && b === lastB) return true;
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length &&
    keys.every((key) => isSame(a[key], b[key], lastA?.[key], lastB?.[key]))
  );
}

/** Returns the ticks played, and throws at the first difference. It also plays in place, as a replay does. */
export function compare(rules, old, setup, random, ticks) {
  const player = carelessPlayer(rules, random);
  let [state, expected, draft] = [rules.create(setup), old.create(setup), rules.create(setup)];
  while (!state.over && state.tick < ticks) {
    const [input, last, lastExpected] = [player(state), state, expected];
    [state, expected] = [rules.step(state, input), old.step(expected, input)];
    draft = (last.tick > 0 ? rules.step.inPlace : rules.step)(draft, input);
    const isWhole = last.tick === 0 || state.over || state.tick % 600 === 0;
    const isRight = isWhole
      ? isSame(state, expected) && isSame(draft, expected)
      : isSame(state, expected, last, lastExpected);
    if (!isRight) throw new Error(`${JSON.stringify(setup)} differs at tick ${state.tick}.`);
  }
  return state.tick;
}

export async function measure() {
  const released = await importReleased('engine');
  for (const [game, modes] of Object.entries(SETUPS)) {
    for (const [mode, setupOf] of Object.entries(modes)) {
      let ticks = 0;
      for (let seed = 1; seed <= GAMES; seed++) {
        const random = randomOf(seed * 7919);
        const difficulty = ['easy', 'normal', 'hard'][seed % 3];
        const setup = { seed, mode, difficulty, ...setupOf(random) };
        // Every tenth game is long enough to reach the late waves and levels.
        const length = seed % 10 ? TICKS : 5 * TICKS;
        ticks += compare(engine[game], released[game], setup, random, length);
      }
      report(
        `The same states as the last release: ${game}, ${mode}`,
        `${GAMES} games, ${ticks} ticks`,
      );
    }
  }
}
