/** For an author's tests: plays games, and finds what would make their replays play differently. */
import { checkChoice, checkEntries, checkFields, checkWholeNumber } from './check.js';
import { checkGameRules } from './checkDefinition.js';
import { createRandom } from './createRandom.js';
import type { GameRules } from './gameRules.js';
import { watchImpureCalls } from './impureCalls.js';
import { Inspector, type Snapshot } from './inspector.js';
import {
  CLASSIC,
  DIFFICULTIES,
  eventsOf,
  type Difficulty,
  type GameSetup,
  type GameState,
} from './rules.js';

export interface CheckRulesOptions<Setup extends GameSetup = GameSetup> {
  /** The number of games in each mode. 12 if left out. */
  games?: number;
  /** The most ticks of one game. 1,800 if left out, which is 30 seconds. */
  ticks?: number;
  /** Fixes these fields of every setup. With a `mode`, only that mode is played. */
  setup?: Setup;
}

const MAX_COUNT = 1_000_000;
/** A random input is held for up to this many ticks, as a player would hold a key. */
const LONGEST_HOLD = 20;

/** Gives each tick's packed input: seeded noise, or in every second game the autopilot's. */
function createPlayer(
  inspector: Inspector,
  first: Snapshot,
  index: number,
): (now: Snapshot) => Uint8Array {
  const { codec, autopilot, hasAutopilot } = inspector.rules;
  const usesAutopilot = hasAutopilot && index % 2 === 1;
  const random = createRandom(index);
  const { length } = inspector.call('codec.pack', first, () => codec.pack(undefined, first.state));
  let [noise, heldUntil] = [new Uint8Array(length), 0];

  return (now) => {
    const { state } = now;
    if (state.tick >= heldUntil) {
      // Half of the bytes are sparse, so that single buttons are pressed too.
      const draw = (): number => (random.int(0, 1) ? random.int(0, 255) : 1 << random.int(0, 7));
      noise = Uint8Array.from({ length }, draw);
      heldUntil = state.tick + random.int(1, LONGEST_HOLD);
    }
    // A replay stores the inputs, so the autopilot need not be deterministic.
    const place = `${usesAutopilot ? 'autopilot' : 'codec'} at tick ${state.tick}`;
    const pack = (): number[] =>
      codec.pack(usesAutopilot ? autopilot(state) : codec.unpack(noise), state);
    const bytes = inspector.call(place, now, pack, false);
    if (bytes.length !== length)
      inspector.fail(
        `codec.pack gives ${bytes.length} bytes at tick ${state.tick}, not ${length}.`,
      );
    return Uint8Array.from(bytes);
  };
}

/** The optional fields that the screens and the sound read. */
function checkShownFields(inspector: Inspector, state: GameState): void {
  const fail = (text: string): void => inspector.fail(`At tick ${state.tick}, ${text}.`);
  if (eventsOf(state).some((event) => typeof event?.type !== 'string'))
    fail('an event is not a { type }');
  for (const name of ['lives', 'level'] as const) {
    const value: unknown = Reflect.get(state, name);
    if (value !== undefined && !Number.isInteger(value)) fail(`${name} is not a whole number`);
  }
}

function checkGame(inspector: Inspector, ticks: number, index: number): void {
  const { rules, setup } = inspector;
  const first = inspector.create();
  const play = createPlayer(inspector, first, index);
  const history: { bytes: Uint8Array; json: string }[] = [];
  let now = first;
  while (!now.state.over && history.length < ticks) {
    const bytes = play(now);
    now = inspector.step(now, bytes);
    checkShownFields(inspector, now.state);
    history.push({ bytes, json: now.json });
  }
  const last = now;
  const score = inspector.call('outcome', last, () => rules.outcome(last.state, 0).score);
  if (!Number.isInteger(score))
    inspector.fail(`outcome gives the score ${score}, which is not a whole number.`);

  now = inspector.create();
  inspector.expectSame('create', first.json, now);
  // A server plays several games at once, so another game must not disturb this one.
  const difficulty = setup.difficulty === 'hard' ? 'easy' : 'hard';
  inspector.create({ ...setup, seed: setup.seed + 1, difficulty });
  for (const [tick, { bytes, json }] of history.entries()) {
    // A viewer or a room may play a tick again, from a state that has been through JSON.
    const copy = { ...now, state: JSON.parse(now.json) as GameState };
    inspector.expectSame(`step at tick ${tick}`, json, inspector.step(copy, bytes));
    now = inspector.step(now, bytes);
    inspector.expectSame(`step at tick ${tick}`, json, now);
  }
}

/**
 * Plays seeded games in every mode, and throws if the rules are not deterministic, call a clock or an
 * inexact `Math` function, mutate a state, or return one that is not plain JSON.
 *
 * @example
 * test('the rules can be replayed', () => checkRules(snakeRules));
 */
export function checkRules<Setup extends GameSetup>(
  rules: GameRules<GameState, unknown, Setup>,
  options: CheckRulesOptions<NoInfer<Setup>> = {},
): void {
  const game = checkGameRules('rules', rules);
  checkFields('options', options, ['games', 'ticks', 'setup']);
  const games = checkWholeNumber('games', options.games ?? 12, 1, MAX_COUNT);
  const ticks = checkWholeNumber('ticks', options.ticks ?? 1800, 1, MAX_COUNT);
  const fixed: GameSetup = Object.fromEntries(checkEntries('setup', options.setup ?? {}));
  const modes: Record<string, GameRules> = { [CLASSIC]: game, ...game.modes };
  const names = Object.keys(modes);

  for (const mode of fixed.mode ? [checkChoice('mode', fixed.mode, names)] : names) {
    const played = modes[mode] as GameRules;
    for (let index = 0; index < games; index++) {
      const difficulty = DIFFICULTIES[index % DIFFICULTIES.length] as Difficulty;
      const inspector = new Inspector(played, { seed: index + 1, difficulty, ...fixed, mode });
      watchImpureCalls(inspector.noteImpureCall, () => checkGame(inspector, ticks, index));
    }
  }
}
