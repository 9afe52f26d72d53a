import { checkChoice, checkFields, checkWholeNumber, refuse } from '../core/check.js';
import {
  firstStateOf,
  type Engine,
  type Engines,
  type EngineTypes,
  type Outcome,
} from '../core/engine.js';
import { CLASSIC, MAX_VERSION, type GameSetup, type GameState } from '../core/rules.js';
import type { Catalog } from './catalog.js';
import {
  bindReplay,
  checkEngine,
  decodeReplay,
  type BoundReplay,
  type DecodedReplay,
} from './decode.js';
import { statesOf } from './play.js';
import { mismatch, type TimedCommand } from './replay.js';

/** The game that a replay must be of. */
export interface ExpectedGame<Game = string, Setup = GameSetup> {
  game: Game;
  /** What is left out must be the default, but a seed that is left out may be any. */
  setup?: Setup;
  /** The types of command that are allowed. None if left out. */
  commands?: readonly string[];
  /** The version of the rules. If left out, any that is kept. */
  version?: number;
}

/** What playing a replay showed. `score` and `won` are the first seat's. */
export interface VerifiedReplay<T extends EngineTypes = EngineTypes> extends Outcome {
  game: string;
  /** The version of the rules that played it. */
  version: number;
  setup: T['setup'];
  commands: readonly TimedCommand<T>[];
  /** False for a game that was quit or saved. */
  over: boolean;
  ticks: number;
  state: T['state'];
}

const own = <T>(record: Readonly<Record<string, T>> | undefined, name: string): T | undefined =>
  record && Object.hasOwn(record, name) ? record[name] : undefined;

/** Throws on an unknown game or mode. In the setup that it returns, the mode is in lower case. */
function findEngine(
  catalog: Catalog,
  name: unknown,
  setup: GameSetup,
): { game: string; mode: string; engine: Engine; setup: GameSetup } {
  const game = checkChoice('game', name, Object.keys(catalog));
  const engines = catalog[game] as Engines;
  const mode = checkChoice('mode', setup?.mode ?? CLASSIC, Object.keys(engines));
  const engine = engines[mode] as Engine;
  return {
    game,
    mode,
    engine,
    setup: mode === CLASSIC && !setup?.mode ? setup : { ...setup, mode },
  };
}

/** The engine for a new game. It also throws on a setup that only stored games may have. */
export const engineFor: typeof findEngine = (catalog, name, setup) => {
  const found = findEngine(catalog, name, setup);
  found.engine.create(found.setup);
  return found;
};

/** Setup fields that hold a long text. Parsing one is costly, so an unexpected one is refused first. */
const TEXT_FIELDS = ['maze', 'levels'];

const has = (setup: object, field: string): boolean =>
  ((setup as Record<string, unknown>)[field] ?? null) !== null;

/** Compares the header without building a game from it. Returns the expected first state. */
function checkHeader(catalog: Catalog, decoded: DecodedReplay, expected: ExpectedGame): GameState {
  checkFields('The expected game', expected, ['game', 'setup', 'commands', 'version']);
  const {
    game,
    mode,
    engine: newest,
    setup,
  } = findEngine(catalog, expected.game, expected.setup ?? {});
  const { version = decoded.rules } = expected;
  if (expected.version !== undefined) checkWholeNumber('version', version, 1, MAX_VERSION);
  const { commands: allowed = [] } = expected;
  if (!Array.isArray(allowed)) refuse('commands', allowed, 'a list of types');
  const { seed = 0 } = decoded.setup;
  // A bad seed in the replay is refused later, and must not look like the caller's mistake here.
  const anySeed = Number.isFinite(seed) ? seed : 0;
  const isSameMode = game === decoded.game && mode === decoded.mode;
  const engine = isSameMode ? checkEngine(decoded, newest) : newest;
  const wanted = firstStateOf(engine, { ...setup, seed: setup.seed ?? anySeed });

  if (game !== decoded.game) throw mismatch(`is of ${decoded.game}, not of ${game}`);
  if (version !== decoded.rules)
    throw mismatch(`is of version ${decoded.rules} of the rules, not of version ${version}`);
  if ((setup.seed ?? seed) !== seed) throw mismatch('has another seed');
  const hasOtherTexts = TEXT_FIELDS.some((name) => has(setup, name) !== has(decoded.setup, name));
  if (!isSameMode || hasOtherTexts) throw mismatch('has another setup');
  const stray = decoded.commands.find(({ type }) => !allowed.includes(type));
  if (stray) throw mismatch(`uses the command ${JSON.stringify(stray.type.slice(0, 40))}`);
  return wanted;
}

/** Makes a replay ready to play. With `expected`, it throws `mismatch` on any other game. */
export function admit(
  catalog: Catalog,
  decoded: DecodedReplay,
  expected?: ExpectedGame,
): BoundReplay {
  // A game that is not in the catalogue is the wrong one if another is expected, and otherwise a newer one.
  const engines = own(catalog, decoded.game);
  if (!engines && expected) checkHeader(catalog, decoded, expected);
  const engine = checkEngine(decoded, own(engines, decoded.mode));
  const wanted = expected !== undefined && checkHeader(catalog, decoded, expected);
  const bound = bindReplay(decoded, engine);
  // Setups are compared by their first states, so an explicit default or a reformatted maze still matches.
  if (wanted && JSON.stringify(wanted) !== JSON.stringify(bound.first))
    throw mismatch('has another setup');
  return bound;
}

function playToEnd(bound: BoundReplay): VerifiedReplay {
  let state = bound.first;
  for (state of statesOf(bound, state, () => false));
  const { game, rules: version, setup, commands, ticks } = bound.replay;
  const outcome = bound.engine.outcome(state, 0);
  return { ...outcome, game, version, setup, commands, over: state.over, ticks, state };
}

export const verify = (catalog: Catalog, text: unknown, expected?: ExpectedGame): VerifiedReplay =>
  playToEnd(admit(catalog, decodeReplay(text), expected));
