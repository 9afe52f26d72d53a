import { checkChoice, checkFields, refuse } from '../core/check.js';
import {
  firstStateOf,
  type Engine,
  type Engines,
  type EngineTypes,
  type Outcome,
} from '../core/engine.js';
import { CLASSIC, type GameSetup, type GameState } from '../core/rules.js';
import {
  bindReplay,
  checkEngine,
  decodeReplay,
  type BoundReplay,
  type DecodedReplay,
} from './decode.js';
import { statesOf } from './play.js';
import { ReplayError, type TimedCommand } from './replay.js';

/** The engines of each game, by its id. */
export type Catalog = Readonly<Record<string, Engines>>;

/** The game that a replay must be of. */
export interface ExpectedGame<Game extends string = string, Setup = GameSetup> {
  game: Game;
  /** What is left out must be the default, but a seed that is left out may be any. */
  setup?: Setup;
  /** The types of command that are allowed. None if left out. */
  commands?: readonly string[];
}

/** What playing a replay showed. `score` and `won` are the first seat's. */
export interface VerifiedReplay<T extends EngineTypes = EngineTypes> extends Outcome {
  game: string;
  setup: T['setup'];
  commands: readonly TimedCommand<T>[];
  /** False for a game that was quit or saved. */
  over: boolean;
  ticks: number;
  state: T['state'];
}

const own = <T>(record: Readonly<Record<string, T>> | undefined, name: string): T | undefined =>
  record && Object.hasOwn(record, name) ? record[name] : undefined;

/** Throws on a name that is no game's or mode's. The setup that it returns spells its mode as we do. */
function findEngine(
  catalog: Catalog,
  name: unknown,
  setup: GameSetup,
): { game: string; engine: Engine; setup: GameSetup } {
  const game = checkChoice('game', name, Object.keys(catalog));
  const engines = catalog[game] as Engines;
  const mode = checkChoice('mode', setup?.mode ?? CLASSIC, Object.keys(engines));
  const engine = engines[mode] as Engine;
  return { game, engine, setup: mode === CLASSIC && !setup?.mode ? setup : { ...setup, mode } };
}

/** The engine for a new game. It also throws on a setup that only stored games may have. */
export const engineFor: typeof findEngine = (catalog, name, setup) => {
  const found = findEngine(catalog, name, setup);
  found.engine.create(found.setup);
  return found;
};

const mismatch = (what: string): ReplayError => new ReplayError('mismatch', `The replay ${what}.`);

/** The fields of a setup that hold a text, whose reading takes more work the longer it is. */
const TEXT_FIELDS = ['maze', 'levels'];

const has = (setup: object, field: string): boolean =>
  ((setup as Record<string, unknown>)[field] ?? null) !== null;

/** Compares all that the header shows, and builds nothing from it. Returns the expected first state. */
function checkHeader(catalog: Catalog, decoded: DecodedReplay, expected: ExpectedGame): GameState {
  checkFields('The expected game', expected, ['game', 'setup', 'commands']);
  const { game, engine, setup } = findEngine(catalog, expected.game, expected.setup ?? {});
  const { commands: allowed = [] } = expected;
  if (!Array.isArray(allowed)) refuse('commands', allowed, 'a list of types');
  const { seed = 0 } = decoded.setup;
  // A bad seed in the replay is refused later, and must not look like the caller's mistake here.
  const anySeed = Number.isFinite(seed) ? seed : 0;
  const wanted = firstStateOf(engine, { ...setup, seed: setup.seed ?? anySeed });

  if (game !== decoded.game) throw mismatch(`is of ${decoded.game}, not of ${game}`);
  if ((setup.seed ?? seed) !== seed) throw mismatch('has another seed');
  const hasOtherTexts = TEXT_FIELDS.some((name) => has(setup, name) !== has(decoded.setup, name));
  if (decoded.mode !== wanted.mode || hasOtherTexts) throw mismatch('has another setup');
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
  const engine = own(own(catalog, decoded.game), decoded.mode);
  checkEngine(decoded, engine);
  const wanted = expected !== undefined && checkHeader(catalog, decoded, expected);
  const bound = bindReplay(decoded, engine);
  // By the states that they give, so that a default, or a maze saved another way, is no difference.
  if (wanted && JSON.stringify(wanted) !== JSON.stringify(bound.first))
    throw mismatch('has another setup');
  return bound;
}

export function playToEnd(bound: BoundReplay): VerifiedReplay {
  let state = bound.first;
  for (state of statesOf(bound, state));
  const { game, setup, commands, ticks } = bound.replay;
  const outcome = bound.engine.outcome(state, 0);
  return { game, setup, commands, ...outcome, over: state.over, ticks, state };
}

export const verify = (catalog: Catalog, text: unknown, expected?: ExpectedGame): VerifiedReplay =>
  playToEnd(admit(catalog, decodeReplay(text), expected));
